import type { Rules, SquareName } from "../events.ts";
import { clamp } from "../numbers.ts";
import { quote, Refusal } from "../refusal.ts";

/** Counted from 0 at the top left. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

export type Board = Pick<Rules, "rows" | "columns">;

const A = "A".charCodeAt(0);
/** Any one punctuation mark, dash or sign. A Japanese keyboard types "ー" for a dash. */
export const MARK = "[\\p{P}\\p{Dash}\\p{Sm}ー]";
const BETWEEN = `\\s*(?:${MARK}\\s*)?`;
/** The two orders in which a square is typed, as patterns for the `u` flag. */
export const LETTERS_FIRST = `[A-Za-z]{1,2}${BETWEEN}\\d+`;
export const DIGITS_FIRST = `(?<!\\d)\\d+${BETWEEN}[A-Za-z]{1,2}\\b`;
const ONE_SQUARE = new RegExp(`^(?:${LETTERS_FIRST}|${DIGITS_FIRST})$`, "u");
const BRACKETED = /^(?:\((.*)\)|\[(.*)\])$/s;
/** Alphabets with letters that look just like Latin ones. */
const LOOKALIKES = { Cyrillic: /\p{Script=Cyrillic}/u, Greek: /\p{Script=Greek}/u };

/** Full-width letters, digits and signs, as East Asian keyboards type them, in their usual forms. */
export function toHalfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e\u3000]/g, (wide) => wide.normalize("NFKC"));
}

export function formatRow(row: number): string {
  return (row < 26 ? "" : formatRow(Math.floor(row / 26) - 1)) + String.fromCharCode(A + (row % 26));
}

export function formatSquare({ row, column }: Square): SquareName {
  return formatRow(row) + (column + 1);
}

/** The square of a name that has passed the schema. For anything typed, use `parseSquare`. */
export function squareOf(name: SquareName): Square {
  const first = name.charCodeAt(0) - A;
  const second = name.charCodeAt(1) - A;
  return second < 0
    ? { row: first, column: Number(name.slice(1)) - 1 }
    : { row: (first + 1) * 26 + second, column: Number(name.slice(2)) - 1 };
}

/** Reads a square in any typed spelling: `a7`, `A 7`, `(A,7)`, `7a`, `A07`, and `A 0` for `A10` on ten columns. */
export function parseSquare(text: string, board: Board): Square {
  // Capitals come after the match, or "ß" would pass as row SS and a dotless i as row I.
  const typed = toHalfWidth(text).trim().replace(BRACKETED, "$1$2").trim();
  if (!ONE_SQUARE.test(typed)) throw new Refusal("not-a-square", whyNoSquare(text.trim(), board));
  const [letters, digits] = [typed.replace(/[^A-Za-z]/g, ""), typed.replace(/\D/g, "")];
  const number = Number(digits) === 0 && board.columns === 10 ? 10 : Number(digits);
  const square = squareOf(letters.toUpperCase() + Math.min(number, 999));
  assertOnBoard(square, board);
  return square;
}

function whyNoSquare(typed: string, board: Board): string {
  for (const [alphabet, letters] of Object.entries(LOOKALIKES)) {
    const letter = letters.exec(typed)?.[0];
    if (letter)
      return `the letter ${letter} in ${quote(typed)} is ${alphabet}: switch to Latin letters, ${rangeOf(board)}`;
  }
  return `${quote(typed)} is not a square: give a row and a column, ${rangeOf(board)}`;
}

export function rangeOf({ rows, columns }: Board): string {
  return `A1 to ${formatSquare({ row: rows - 1, column: columns - 1 })}`;
}

export function isOnBoard({ row, column }: Square, { rows, columns }: Board): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** The square a step away, or the last one before the edge. */
export function stepped(from: Square, step: Square, { rows, columns }: Board): Square {
  return {
    row: clamp(from.row + step.row, 0, rows - 1),
    column: clamp(from.column + step.column, 0, columns - 1),
  };
}

export function assertOnBoard(square: Square, board: Board): void {
  if (isOnBoard(square, board)) return;
  const reason =
    square.row >= board.rows
      ? `there is no row ${formatRow(square.row)}: rows run from A to ${formatRow(board.rows - 1)}`
      : `there is no such column: columns run from 1 to ${board.columns}`;
  throw new Refusal("off-board", reason);
}

/** The squares north, west, east and south. */
export function besideOf({ row, column }: Square, board: Board): Square[] {
  return [
    { row: row - 1, column },
    { row, column: column - 1 },
    { row, column: column + 1 },
    { row: row + 1, column },
  ].filter((square) => isOnBoard(square, board));
}

/** A square's number in reading order, for flat arrays. */
export function cellOf({ row, column }: Square, board: Board): number {
  return row * board.columns + column;
}

export function squareAt(cell: number, board: Board): Square {
  return { row: Math.floor(cell / board.columns), column: cell % board.columns };
}

export function allSquares(board: Board): Square[] {
  return Array.from({ length: board.rows * board.columns }, (_, cell) => squareAt(cell, board));
}
