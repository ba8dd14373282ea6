import type { Board } from "../../game/board/square.ts";
import type { Heat } from "../../game/events.ts";

/** Enough to tell squares apart, and a fifth of the length of a whole float. */
const DIGITS = 4;

/** The grid in a bot's reply, or what is wrong with it. One flat list, a row after another, will do. */
export function readHeat(value: unknown, { rows, columns }: Board): Heat | string {
  const list: unknown[] = Array.isArray(value) ? value : [];
  const grid =
    list.length === rows * columns
      ? Array.from({ length: rows }, (_, row) => list.slice(row * columns, (row + 1) * columns))
      : list;
  const isRow = (row: unknown): row is (number | null)[] =>
    Array.isArray(row) &&
    row.length === columns &&
    row.every((cell) => cell === null || typeof cell === "number");
  if (grid.length !== rows || !grid.every(isRow))
    return `on ${rows}x${columns} it must be ${rows} lists of ${columns} numbers`;
  return grid.map((row) => row.map(rounded));
}

function rounded(cell: number | null): number | null {
  const short = cell === null || Number.isInteger(cell) ? cell : Number(cell.toPrecision(DIGITS));
  return Number.isFinite(short) ? short : null;
}
