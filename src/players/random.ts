import { cellOf, type Square, squareAt } from "../game/board/square.ts";
import type { RandomSource } from "../game/random-source.ts";
import type { View } from "./strategy.ts";

/** Whether a square may still be shot at. */
export function isOpen({ fired, rules }: View, square: Square): boolean {
  return fired[cellOf(square, rules)] === 0;
}

/** Any open square, all equally likely. */
export function blindShot(view: View, random: RandomSource): Square {
  for (;;) {
    const square = squareAt(random.below(view.rules.rows * view.rules.columns), view.rules);
    if (isOpen(view, square)) return square;
  }
}
