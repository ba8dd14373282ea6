import { warn } from "../ui/text/output.ts";
import { openDebugger } from "./debugging.ts";
import { openDisplay } from "./display.ts";
import { type PaperGame, paperFarewell, runPaperGame, savedPaperGame } from "./paper.ts";

/** A whole command's sitting at a game on paper, with any replays of it. */
export async function sitAtPaper(first: PaperGame, plain?: boolean): Promise<void> {
  let paper = first;
  const display = await openDisplay(plain);
  // However the process ends, this comes after the terminal is restored.
  process.on("exit", () => warn(paperFarewell(paper)));
  // In line mode Ctrl-C arrives as a signal, and it is a quit like any other.
  process.prependListener("SIGINT", () => process.exit(0));
  while ((await runPaperGame(paper, display)).type === "replay") {
    const { path } = paper.file;
    if ((await display.replay(await openDebugger(path, {}))).type === "quit") break;
    paper = savedPaperGame(path);
  }
  display.close();
}
