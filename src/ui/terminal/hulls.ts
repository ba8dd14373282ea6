import { squaresOf } from "../../game/board/ship.ts";
import { type Board, besideOf, cellOf, type Square } from "../../game/board/square.ts";
import { TILE, type Tiles, tileAt } from "../../game/board/tiles.ts";
import type { Ship } from "../../game/events.ts";
import { JOINS } from "./hull-shape.ts";

export interface HullPart {
  readonly joins: number;
  /** Different from that of any ship that it touches, as far as the shades go. */
  readonly shade: number;
  /** The ship's place in the list. */
  readonly ship: number;
}

/** The part of a hull on each cell that has one. A later ship covers an earlier. */
export function hullsOf(ships: readonly Ship[], board: Board): Map<number, HullPart> {
  const parts = new Map<number, HullPart>();
  for (const [index, ship] of ships.entries()) {
    const squares = squaresOf(ship);
    const taken = squares.flatMap((square) =>
      besideOf(square, board).map((next) => parts.get(cellOf(next, board))?.shade),
    );
    let shade = 0;
    while (taken.includes(shade)) shade++;
    const [back, on] = ship.direction === "horizontal" ? [JOINS.left, JOINS.right] : [JOINS.up, JOINS.down];
    for (const [step, square] of squares.entries()) {
      const joins = (step > 0 ? back : 0) | (step < ship.size - 1 ? on : 0);
      parts.set(cellOf(square, board), { joins, shade, ship: index });
    }
  }
  return parts;
}

/** Sunk squares whose ships were not announced are drawn as one piece wherever they meet. */
export function wreckageAt(
  square: Square,
  tiles: Tiles,
  hulls: ReadonlyMap<number, HullPart>,
  board: Board,
): HullPart | undefined {
  const isWreckage = (rows: number, columns: number): boolean => {
    const other = { row: square.row + rows, column: square.column + columns };
    return tileAt(tiles, other) === TILE.sunk && !hulls.has(cellOf(other, board));
  };
  if (!isWreckage(0, 0)) return undefined;
  const joins =
    (isWreckage(0, -1) ? JOINS.left : 0) |
    (isWreckage(0, 1) ? JOINS.right : 0) |
    (isWreckage(-1, 0) ? JOINS.up : 0) |
    (isWreckage(1, 0) ? JOINS.down : 0);
  return { joins, shade: 0, ship: -1 };
}
