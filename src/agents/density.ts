import type { RandomSource } from "../core/random-source.ts";
import type { Square } from "../core/square.ts";
import { densityOf } from "../odds/estimate.ts";
import { bestSquare, detection, estimateFor } from "./aiming.ts";
import type { View } from "./strategy.ts";

/** The square that is likeliest to find a ship, with no thought for later shots. */
export function densityShot(view: View, random: RandomSource): Square {
  const { puzzle, detected, undetected } = estimateFor(view, random);
  const found = detection(puzzle, undetected);
  return bestSquare(
    view,
    puzzle,
    densityOf(puzzle, detected).map((hit, cell) => hit + found[cell]),
    random,
  );
}
