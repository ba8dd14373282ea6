import type { OldDisplay } from "../../app/display.ts";
import { GameDialogue } from "./game.ts";
import { paperByLine } from "./line-paper.ts";
import { replayByLine } from "./line-replay.ts";
import { printGrading, printStats } from "./line-stats.ts";
import { trainByLine } from "./line-training.ts";
import { MenuDialogue } from "./menu.ts";
import { print } from "./output.ts";
import { Prompt } from "./prompt.ts";

export function lineMode(): OldDisplay {
  const prompt = new Prompt();
  return {
    isScripted: prompt.isScript,
    game: (screen) => void new GameDialogue(prompt, screen),
    paper: (screen) => paperByLine(screen, prompt),
    async replay(session) {
      await replayByLine(session, prompt);
      return session.modes.getSnapshot().value === "forked" ? "fork" : "back";
    },
    menu: (screen) => void new MenuDialogue(prompt, screen),
    waiting(screen) {
      const { title, lines, qrCode = [] } = screen.view();
      print(`${title}. Ctrl-C gives up.`, ...lines, ...qrCode);
    },
    grading: printGrading,
    stats(screen) {
      print("");
      printStats(screen.view());
      screen.go({ type: "back" });
    },
    training: (screen) => trainByLine(screen, prompt),
    close: () => prompt.close(),
  };
}
