import type { FlowEvent } from "../../machines/flow.ts";
import type { Debugger } from "../debugger/debugger.ts";
import type { PaperPresenter } from "./paper/presenter.ts";
import type { PlayPresenter } from "./play/play-presenter.ts";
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

/** The screens of one game. */
export interface GameScreens {
  place(): Promise<void>;
  /** Hides both fleets until the next of two people is at the keyboard. */
  curtain(): Promise<void>;
  /** Until the game is over, or one of the two screens above is due. */
  play(): Promise<void>;
  /** Shows how the game ended, and asks what next. */
  end(): Promise<FlowEvent>;
}

/** The person's terminal, held for as long as a command runs. */
export interface Display {
  game(presenter: PlayPresenter): GameScreens;
  /** Shows a game on paper until the person has left it. */
  paper(presenter: PaperPresenter): Promise<void>;
  /** Shows a debugger until it ends. */
  replay(session: Debugger): Promise<FlowEvent>;
  pick(menu: Menu): Promise<Choice>;
  fill(form: Form): Promise<Answers | "back" | "quit">;
  /** Shows some lines until the work is done, or the person gives up on it. */
  waitFor<Value extends object | undefined>(
    title: string,
    lines: readonly string[],
    work: Promise<Value>,
    qrCode?: readonly Line[],
  ): Promise<Value | "back" | "quit">;
  /** The person may also make do with what has been done so far. */
  showProgress(job: Job): Promise<"done" | "back" | "quit">;
  stats(page: StatsPage): Promise<FlowEvent>;
  train(trainer: Trainer): Promise<FlowEvent>;
  close(): void;
}

/** What a field starts with: the earlier answer, if it is still on offer. */
export function startingValue({ name, options }: Field, answers: Answers): string {
  const earlier = answers[name];
  return options ? (options.find(([value]) => value === earlier) ?? options[0])[0] : (earlier ?? "");
}
