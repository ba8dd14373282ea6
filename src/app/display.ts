import type { MenuScreen } from "./menus/menu.ts";
import type { PaperScreen } from "./paper/paper-view.ts";
import type { WaitingView } from "./platform.ts";
import type { GameScreen } from "./play/game-view.ts";
import type { ReplayIntent } from "./replay/replay.ts";
import type { ReplayView } from "./replay/replay-view.ts";
import type { Screen } from "./screen.ts";
import type { GradingScreen, StatsView } from "./stats/stats-view.ts";
import type { TrainingScreen } from "./stats/training-view.ts";

/** The drawings of one medium: the full screen, text or the browser. Each shows its screen until the next one comes. */
export interface Display {
  /** Whether the input comes from a script. */
  readonly isScripted?: boolean;
  /** Whether it prints each thing once, and cannot draw it again when more is known. */
  readonly isDialogue?: boolean;
  /** Whether it draws pictures, and has room for a form beside lists. */
  readonly hasPictures?: boolean;
  menu(screen: MenuScreen): void;
  game(screen: GameScreen): void;
  paper(screen: PaperScreen): void;
  grading(screen: GradingScreen): void;
  stats(screen: Screen<StatsView>): void;
  training(screen: TrainingScreen): void;
  replay(screen: Screen<ReplayView, ReplayIntent>): void;
  waiting(screen: Screen<WaitingView>): void;
}

/** A display that holds a terminal, which it must give back. */
export interface TerminalDisplay extends Display {
  close(): void;
}
