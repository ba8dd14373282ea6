/** The one drawing of a map as a picture. */
import type { Ship } from "../../core/events.ts";
import { allSquares, type Board, formatRow, squareOf } from "../../core/square.ts";
import { type Tile, type Tiles, tileAt } from "../../core/tiles.ts";
import { hullPath, SYMBOL_OF } from "./artwork.ts";

/** Room for the row and column labels, in squares. */
export const MARGIN = 0.9;

/** Browsers will not set text smaller than some pixels, so labels are drawn large and scaled down. */
const TEXT_SCALE = 40;

export function hull(ship: Ship, attributes = ""): string {
  const { row, column } = squareOf(ship.square);
  const place =
    ship.direction === "horizontal"
      ? `translate(${column} ${row})`
      : `translate(${column + 1} ${row}) rotate(90)`;
  return `<path class="hull" transform="${place}" d="${hullPath(ship.size)}"${attributes}/>`;
}

export function marksPath(names: readonly string[]): string {
  return names
    .map(squareOf)
    .map(({ row, column }) => `M${column} ${row}h1v1h-1z`)
    .join("");
}

/** A map with its top left square at the origin. Every square has a `use` of its tile, in reading order. */
export function boardPicture(
  board: Board,
  tiles: Tiles,
  hulls: readonly string[],
  marked: readonly string[],
): string {
  const { rows, columns } = board;
  const times = (count: number, draw: (index: number) => string): string =>
    Array.from({ length: count }, (_, index) => draw(index)).join("");
  const label = (x: number, y: number, text: string | number): string =>
    `<text x="${Math.round(x * TEXT_SCALE)}" y="${Math.round(y * TEXT_SCALE)}">${text}</text>`;
  const squares = allSquares(board).map(
    (square) =>
      `<use href="#${SYMBOL_OF[tileAt(tiles, square) as Tile]}" x="${square.column}" y="${square.row}"/>`,
  );
  return [
    `<rect class="sea" width="${columns}" height="${rows}" rx=".15"/>`,
    `<path class="lines" d="${times(rows - 1, (row) => `M0 ${row + 1}h${columns}`)}${times(columns - 1, (column) => `M${column + 1} 0v${rows}`)}"/>`,
    `<g class="labels" font-size="18" transform="scale(${1 / TEXT_SCALE})">`,
    times(columns, (column) => label(column + 0.5, -0.25, column + 1)),
    times(rows, (row) => label(-0.45, row + 0.66, formatRow(row))),
    "</g>",
    ...hulls,
    `<g class="tiles">${squares.join("")}</g>`,
    `<path class="mark" d="${marksPath(marked)}"/>`,
  ].join("\n");
}
