/** The words that a person can type in place of a square, in any kind of game. */
import { toHalfWidth } from "./board/square.ts";

export type Word = "quit" | "help" | "hint" | "resign" | "undo";

const WORDS = new Map<string, Word>([
  ["q", "quit"],
  ["quit", "quit"],
  ["exit", "quit"],
  ["?", "help"],
  ["help", "help"],
  ["hint", "hint"],
  ["odds", "hint"],
  ["resign", "resign"],
  ["undo", "undo"],
]);

export function wordIn(typed: string): Word | undefined {
  return WORDS.get(toHalfWidth(typed).trim().toLowerCase());
}
