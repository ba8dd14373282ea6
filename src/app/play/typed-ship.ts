import { shipAt } from "../../game/board/ship.ts";
import {
  type Board,
  DIGITS_FIRST,
  formatSquare,
  LETTERS_FIRST,
  MARK,
  parseSquare,
  type Square,
  toHalfWidth,
} from "../../game/board/square.ts";
import type { Direction, Ship } from "../../game/events.ts";
import { asRefusal, quote, Refusal } from "../../game/refusal.ts";

const DIRECTED = /^(.*[\s\d,)])(h|horizontal(?:ly)?|across|right|v|vertical(?:ly)?|down)$/i;
const END = `\\(?(?:${LETTERS_FIRST}|${DIGITS_FIRST})\\)?`;
const BY_ENDS = new RegExp(`^(${END})(?:\\s*(?:to|\\.\\.|(?![()])${MARK})\\s*|\\s+)(${END})$`, "iu");

/**
 * Reads where a ship goes: `A1 h`, `b 7 down`, or its two ends as in `A1-A5`, which also tell its size.
 * A submarine needs only its square.
 */
export function parseShip(text: string, size: number, board: Board): Ship {
  const typed = toHalfWidth(text).trim();
  // In "7h" the letter is a row, not a direction.
  const [, place, direction] = (/[a-z]/i.test(typed.slice(0, -1)) && DIRECTED.exec(typed)) || [];
  const head = squareIfAny(place?.replace(/,\s*$/, "") ?? typed, board);
  if (head && (direction || size === 1))
    return shipAt(size, head, /^[vd]/i.test(direction ?? "") ? "vertical" : "horizontal");
  const [one, other] = (BY_ENDS.exec(typed)?.slice(1) ?? []).map((end) => squareIfAny(end, board));
  if (one && other) return shipBetween(one, other);
  throw new Refusal(
    "not-a-square",
    `${quote(typed)} is no position: give both ends, as in A1-A${size}, or the top or left end and across or down`,
  );
}

/** A square that is off the board, or in another alphabet, is still refused. */
function squareIfAny(text: string, board: Board): Square | undefined {
  try {
    return parseSquare(text, board);
  } catch (error) {
    const { code, message } = asRefusal(error);
    if (code === "off-board" || /Latin/.test(message)) throw error;
    return undefined;
  }
}

function shipBetween(one: Square, other: Square): Ship {
  const [rows, columns] = [Math.abs(one.row - other.row), Math.abs(one.column - other.column)];
  if (rows > 0 && columns > 0)
    throw new Refusal(
      "not-a-square",
      `${formatSquare(one)} and ${formatSquare(other)} share no row or column, and a ship lies across or down`,
    );
  const head = { row: Math.min(one.row, other.row), column: Math.min(one.column, other.column) };
  const direction: Direction = rows > 0 ? "vertical" : "horizontal";
  return shipAt(1 + rows + columns, head, direction);
}
