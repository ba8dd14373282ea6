import type { Display } from "../display.ts";
import { LineGame } from "./line-game.ts";
import { Prompt } from "./prompt.ts";

export function lineMode(): Display {
  const prompt = new Prompt();
  return {
    game: (table, you, controls) => new LineGame(prompt, table, you, controls),
    close: () => prompt.close(),
  };
}
