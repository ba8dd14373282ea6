/** What a person can type during a game. */

import {
  type Board,
  DIGITS_FIRST,
  LETTERS_FIRST,
  parseSquare,
  type Square,
  toHalfWidth,
} from "../../game/board/square.ts";
import { wordIn } from "../../game/typed-word.ts";

export { wordIn };

const VERB = /^(?:fire|shoot)\s+(?:at\s+)?/i;
/** Squares in a row, all with their letters first or all with their numbers first. */
const LISTED = [LETTERS_FIRST, DIGITS_FIRST].map((square) => new RegExp(`\\(?${square}\\)?`, "gu"));

/** Null is the end of the input. */
export function leavesGame(typed: string | null): boolean {
  return typed === null || wordIn(typed) === "quit" || wordIn(typed) === "resign";
}

/** One square, or a salvo's on one line, with or without a "fire" in front. */
export function squaresIn(text: string, board: Board): Square[] {
  const typed = toHalfWidth(text)
    .trim()
    .replace(VERB, "")
    .replace(/(?<=\w)[.!]$/, "");
  const list = LISTED.find((square) => /^[\s,;]*$/.test(typed.replace(square, "")));
  const listed = (list && typed.match(list)) ?? [];
  return (listed.length > 1 ? listed : [typed]).map((each) => parseSquare(each, board));
}
