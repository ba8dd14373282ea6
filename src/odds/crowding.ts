import { sum } from "../game/numbers.ts";
import type { Puzzle } from "./puzzle.ts";
import { scratch } from "./scratch.ts";

/** No placement is ruled out by this estimate alone. */
const LEAST_ROOM = 0.01;
const [crowdMemory, byKindMemory] = [scratch(), scratch()];

/**
 * Lowers each placement's weight by the chance that another undetected ship is in the way, if each lay independently.
 * For two ships that is exact. `undetected` is their expected number, by kind.
 *
 * A ship that is in the way meets the placement's zone in one unbroken run, which has one square more than it has
 * links between squares. So the chances on the zone's squares, less those on its links, count each such ship once.
 */
export function allowForCrowding(puzzle: Puzzle, weights: Float64Array, undetected: Float64Array): void {
  const { placements, untouched, rules } = puzzle;
  const ships = sum(undetected);
  if (ships <= 1) return;
  const span = 3 * placements.cells;
  const { crowd, byKind } = chancesOf(puzzle, weights, undetected);
  for (let index = 0; index < untouched.length; index++) {
    const placement = untouched[index];
    const kind = placements.kind[placement];
    // A ship is not in its own way.
    const own = Math.min(1, undetected[kind]);
    const parts = placements.squaresAndLinks(placement, rules.gap);
    let clashes = 0;
    for (let part = 0; part < parts.length; part++)
      clashes += crowd[parts[part]] - own * byKind[kind * span + parts[part]];
    const clear = Math.max(LEAST_ROOM, 1 - clashes / (ships - own));
    let weight = weights[placement];
    for (let others = ships - 1; others > 0; others--)
      weight *= others >= 1 ? clear : 1 - others * (1 - clear);
    weights[placement] = weight;
  }
}

/** The chance of a ship on each square, and minus that on each link: for one ship of each kind, and for all together. */
function chancesOf(
  { placements, untouched }: Puzzle,
  weights: Float64Array,
  undetected: Float64Array,
): { crowd: Float64Array; byKind: Float64Array } {
  const span = 3 * placements.cells;
  const totals = placements.sumByKind(weights, untouched);
  const crowd = crowdMemory(span);
  const byKind = byKindMemory(span * totals.length);
  for (let index = 0; index < untouched.length; index++) {
    const placement = untouched[index];
    const kind = placements.kind[placement];
    const chance = weights[placement] / totals[kind];
    const parts = placements.squaresAndLinks(placement, "none");
    for (let part = 0; part < parts.length; part++) {
      const signed = parts[part] < placements.cells ? chance : -chance;
      byKind[kind * span + parts[part]] += signed;
      crowd[parts[part]] += signed * undetected[kind];
    }
  }
  return { crowd, byKind };
}
