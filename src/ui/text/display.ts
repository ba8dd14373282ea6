import type { TerminalDisplay } from "../../app/display.ts";
import { GameDialogue } from "./game.ts";
import { paperByLine } from "./line-paper.ts";
import { printGrading, printStats } from "./line-stats.ts";
import { trainByLine } from "./line-training.ts";
import { MenuDialogue } from "./menu.ts";
import { print } from "./output.ts";
import { Prompt } from "./prompt.ts";
import { replayByLine } from "./replay.ts";

export function lineMode(): TerminalDisplay {
  const prompt = new Prompt();
  return {
    isScripted: prompt.isScript,
    isDialogue: true,
    game: (screen) => void new GameDialogue(prompt, screen),
    paper: (screen) => paperByLine(screen, prompt),
    replay: (screen) => replayByLine(screen, prompt),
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
