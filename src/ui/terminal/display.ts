import type { Display } from "../display.ts";
import type { Ink } from "../line.ts";
import { GameStage } from "./game-stage.ts";
import { Terminal } from "./terminal.ts";

export function fullScreen(input: NodeJS.ReadStream, output: NodeJS.WriteStream, ink: Ink): Display {
  const terminal = new Terminal(input, output, ink);
  return {
    game: (table, you, controls) => new GameStage(terminal, table, you, controls),
    close: terminal.close,
  };
}
