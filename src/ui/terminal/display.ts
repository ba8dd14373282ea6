import type { OldDisplay } from "../../app/display.ts";
import type { Ink } from "../../app/words/line.ts";
import { showGame } from "./screens/game.ts";
import { showMenu } from "./screens/menu.ts";
import { PaperStage } from "./screens/paper-stage.ts";
import { ProgressStage } from "./screens/progress-stage.ts";
import { ReplayStage } from "./screens/replay-stage.ts";
import { StatsStage } from "./screens/stats-stage.ts";
import { TrainingStage } from "./screens/training-stage.ts";
import { WaitingStage } from "./screens/waiting-stage.ts";
import { Terminal } from "./terminal.ts";

export function fullScreen(
  input: NodeJS.ReadStream,
  output: NodeJS.WriteStream,
  ink: Ink,
  mouse?: boolean,
): OldDisplay {
  const terminal = new Terminal(input, output, ink, mouse);
  return {
    game: (screen) => showGame(terminal, screen),
    async paper(presenter) {
      terminal.show(new PaperStage(terminal, presenter));
      await presenter.left;
    },
    replay: (session) =>
      new Promise((resolve) => {
        const { modes } = session;
        modes.subscribe({
          next: terminal.redraw,
          complete: () => resolve(modes.getSnapshot().value === "forked" ? "fork" : "back"),
        });
        modes.subscribe({ complete: () => session.grading.stop() });
        const stage = new ReplayStage(session, () => resolve("quit"));
        terminal.show(stage);
        session.grading.start(() => {
          stage.graded();
          terminal.redraw();
        });
      }),
    menu: (screen) => showMenu(terminal, screen),
    waiting: (screen) => terminal.show(new WaitingStage(screen)),
    showProgress: (job) => new ProgressStage(job).run(terminal),
    stats: (page) => new Promise((resolve) => terminal.show(new StatsStage(page, resolve))),
    train: (trainer) =>
      new Promise((resolve) => terminal.show(new TrainingStage(trainer, terminal.redraw, resolve))),
    close: terminal.close,
  };
}
