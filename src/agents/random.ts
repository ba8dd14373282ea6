import type { Chance } from "../core/chance.ts";
import { formatSquare, type Square, squareAt } from "../core/square.ts";
import { TILE, tileAt } from "../core/tiles.ts";
import type { View } from "./strategy.ts";

/** Whether a square may still be shot at. */
export function isOpen({ radar, pending }: View, square: Square): boolean {
  return (
    tileAt(radar, square) === TILE.water && (pending.length === 0 || !pending.includes(formatSquare(square)))
  );
}

/** Any open square, all equally likely. */
export function blindShot(view: View, chance: Chance): Square {
  for (;;) {
    const square = squareAt(chance.below(view.rules.rows * view.rules.columns), view.rules);
    if (isOpen(view, square)) return square;
  }
}
