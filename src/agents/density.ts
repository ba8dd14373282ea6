import type { Chance } from "../core/chance.ts";
import type { Square } from "../core/square.ts";
import { densityOf } from "../odds/estimate.ts";
import { bestSquare, detection, survey } from "./aiming.ts";
import type { View } from "./strategy.ts";

/** The square that is likeliest to find a ship, with no thought for later shots. */
export function densityShot(view: View, chance: Chance): Square {
  const { puzzle, tied, roaming } = survey(view, chance);
  const found = detection(puzzle, roaming);
  return bestSquare(
    view,
    puzzle,
    densityOf(puzzle, tied).map((hit, cell) => hit + found[cell]),
    chance,
  );
}
