import type { Debugger } from "../debugger/debugger.ts";
import type { MenuScreen } from "./menus/menu.ts";
import type { Navigation } from "./navigation.ts";
import type { PaperPresenter } from "./paper/presenter.ts";
import type { GameScreen } from "./play/game-view.ts";
import type { Screen } from "./screen.ts";
import type { StatsPage } from "./stats/stats-page.ts";
import type { Trainer } from "./stats/trainer.ts";
import type { Line } from "./words/line.ts";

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
  /** Whether it draws pictures, and has room for a form beside lists. */
  readonly hasPictures?: boolean;
  menu(screen: MenuScreen): void;
  game(screen: GameScreen): void;
  waiting(screen: Screen<WaitingView>): void;
}

/** The screens that have no view model yet. */
export interface OldDisplay extends Display {
  /** Shows a game on paper until the person has left it. */
  paper(presenter: PaperPresenter): Promise<void>;
  /** Shows a debugger until it ends. */
  replay(session: Debugger): Promise<"fork" | "back" | "quit">;
  /** The person may also make do with what has been done so far. */
  showProgress(job: Job): Promise<"done" | "back" | "quit">;
  stats(page: StatsPage): Promise<Navigation>;
  train(trainer: Trainer): Promise<Navigation>;
  close(): void;
}
