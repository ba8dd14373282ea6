import type { TerminalDisplay } from "../../app/display.ts";
import type { Screen } from "../../app/screen.ts";
import type { Ink } from "../../app/words/line.ts";
import type { Stage } from "./pane.ts";
import { showGame } from "./screens/game.ts";
import { showGrading } from "./screens/grading-stage.ts";
import { showMenu } from "./screens/menu.ts";
import { PaperStage } from "./screens/paper-stage.ts";
import { showReplay } from "./screens/replay-stage.ts";
import { StatsStage } from "./screens/stats-stage.ts";
import { TrainingStage } from "./screens/training-stage.ts";
import { WaitingStage } from "./screens/waiting-stage.ts";
import { Terminal } from "./terminal.ts";

export function fullScreen(
  input: NodeJS.ReadStream,
  output: NodeJS.WriteStream,
  ink: Ink,
  mouse?: boolean,
): TerminalDisplay {
  const terminal = new Terminal(input, output, ink, mouse);
  const show = (screen: Pick<Screen<unknown>, "subscribe">, stage: Stage): void => {
    screen.subscribe(terminal.redraw);
    terminal.show(stage);
  };
  return {
    game: (screen) => showGame(terminal, screen),
    paper: (screen) => show(screen, new PaperStage(terminal, screen)),
    replay: (screen) => showReplay(terminal, screen),
    menu: (screen) => showMenu(terminal, screen),
    waiting: (screen) => terminal.show(new WaitingStage(screen)),
    grading: (screen) => showGrading(terminal, screen),
    stats: (screen) => show(screen, new StatsStage(screen)),
    training: (screen) => show(screen, new TrainingStage(screen)),
    close: terminal.close,
  };
}
