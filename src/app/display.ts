import type { Debugger } from "../debugger/debugger.ts";
import type { Navigation } from "./navigation.ts";
import type { PaperPresenter } from "./paper/presenter.ts";
import type { GameScreen } from "./play/game-view.ts";
import type { Screen } from "./screen.ts";
import type { StatsPage } from "./stats/stats-page.ts";
import type { Trainer } from "./stats/trainer.ts";
import type { Line } from "./words/line.ts";

/** A list to pick from. */
export interface Menu {
  readonly title: string;
  readonly items: readonly Line[];
  readonly chosen?: number;
  /** The keys that choose. A click counts as Enter. */
  readonly hints: readonly (readonly [key: string, action: string])[];
  /** What went wrong, or what was just done. */
  readonly notice?: string;
  /** The home screen has the logo, and leaving it leaves the program. */
  readonly isHome?: boolean;
}

export interface Choice {
  readonly index: number;
  /** One of the menu's keys in lower case, or "back" or "quit". */
  readonly key: string;
}

/** One of some options, or without them any text. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly options?: readonly (readonly [value: string, about?: string])[];
  /** For a text. */
  readonly about?: string;
}

export type Answers = Readonly<Record<string, string>>;

export interface Form {
  readonly title: string;
  readonly fields: readonly Field[];
  /** What the fields start with. */
  readonly answers: Answers;
  readonly action: string;
}

export const GRADING_TITLE = "Grading your games";

/** The grading of some games, which tells how far it has come and can be stopped. */
export interface Job {
  readonly total: number;
  /** `advance` gets the number of games just done, mostly 0, and lets the screen have its turn. */
  run(advance: (count: number) => Promise<void>, signal: AbortSignal): Promise<void>;
}

export interface WaitingView {
  readonly title: string;
  readonly lines: readonly string[];
  readonly qrCode?: readonly Line[];
}

/** The drawings of one medium: the full screen, text or the browser. Each shows its screen until the next one comes. */
export interface Display {
  /** Whether the input comes from a script. */
  readonly isScripted?: boolean;
  game(screen: GameScreen): void;
  waiting(screen: Screen<WaitingView>): void;
}

/** The screens that have no view model yet. */
export interface OldDisplay extends Display {
  /** Shows a game on paper until the person has left it. */
  paper(presenter: PaperPresenter): Promise<void>;
  /** Shows a debugger until it ends. */
  replay(session: Debugger): Promise<"fork" | "back" | "quit">;
  pick(menu: Menu): Promise<Choice>;
  fill(form: Form): Promise<Answers | "back" | "quit">;
  /** The person may also make do with what has been done so far. */
  showProgress(job: Job): Promise<"done" | "back" | "quit">;
  stats(page: StatsPage): Promise<Navigation>;
  train(trainer: Trainer): Promise<Navigation>;
  close(): void;
}

/** What a field starts with: the earlier answer, if it is still on offer. */
export function startingValue({ name, options }: Field, answers: Answers): string {
  const earlier = answers[name];
  return options ? (options.find(([value]) => value === earlier) ?? options[0])[0] : (earlier ?? "");
}
