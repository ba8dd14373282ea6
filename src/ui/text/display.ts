import type { Display } from "../../app/display.ts";
import { LineGame } from "./line-game.ts";
import { fillByLine, pickByLine } from "./line-menus.ts";
import { paperByLine } from "./line-paper.ts";
import { replayByLine } from "./line-replay.ts";
import { printStats, runWithProgress } from "./line-stats.ts";
import { trainByLine } from "./line-training.ts";
import { print } from "./output.ts";
import { Prompt } from "./prompt.ts";

export function lineMode(): Display {
  const prompt = new Prompt();
  return {
    game: (presenter) => new LineGame(prompt, presenter),
    paper: (presenter) => paperByLine(presenter, prompt),
    async replay(session) {
      await replayByLine(session, prompt);
      return { type: session.modes.getSnapshot().value === "forked" ? "fork" : "back" };
    },
    pick: (menu) => pickByLine(menu, prompt),
    fill: (form) => fillByLine(form, prompt),
    waitFor(title, lines, work, qrCode = []) {
      print(`${title}. Ctrl-C gives up.`, ...lines, ...qrCode);
      return work;
    },
    showProgress: (job) => runWithProgress(job).then(() => "done"),
    async stats(page) {
      print("");
      printStats(page);
      return { type: "back" };
    },
    train: (trainer) => trainByLine(trainer, prompt),
    close: () => prompt.close(),
  };
}
