import type { FlowEvent } from "../../machines/flow.ts";
import type { Debugger } from "../replay/debugger.ts";
import type { Line } from "./line.ts";
import type { PaperPresenter } from "./paper/presenter.ts";
import type { PlayPresenter } from "./play-presenter.ts";

export interface Menu {
  readonly title: string;
  readonly items: readonly Line[];
  readonly chosen?: number;
  /** The keys that choose. A click counts as Enter. */
  readonly hints: readonly (readonly [key: string, action: string])[];
}

export interface Choice {
  readonly index: number;
  readonly key: string;
}

/** The screens of one game. */
export interface GameScreens {
  place(): Promise<void>;
  /** Until the game is over, or a fleet is to be placed. */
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
  /** Only the full screen has menus. Resolves to nothing when the menu is closed. */
  pick?(menu: Menu): Promise<Choice | undefined>;
  close(): void;
}
