import type { Display } from "../display.ts";
import { LineGame } from "./line-game.ts";
import { replayByLine } from "./line-replay.ts";
import { Prompt } from "./prompt.ts";

export function lineMode(): Display {
  const prompt = new Prompt();
  return {
    game: (table, you, controls) => new LineGame(prompt, table, you, controls),
    async replay(session) {
      await replayByLine(session, prompt);
      return session.modes.getSnapshot().value === "forked" ? "forked" : "closed";
    },
    close: () => prompt.close(),
  };
}
