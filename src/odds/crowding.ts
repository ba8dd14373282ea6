import { sum } from "../game/numbers.ts";
import type { Puzzle } from "./puzzle.ts";

/** No placement is ruled out by this estimate alone. */
const LEAST_ROOM = 0.01;

/**
 * Lowers each placement's weight by the chance that another undetected ship is in the way, if each lay independently.
 * For two ships that is exact. `undetected` is their expected number, by kind.
 */
export function allowForCrowding(
  puzzle: Puzzle,
  weights: Float64Array,
  undetected: ArrayLike<number> & Iterable<number>,
): void {
  const { placements, untouched } = puzzle;
  const { columns } = placements.board;
  const { cells } = placements;
  const ships = sum(undetected);
  if (ships <= 1) return;
  const chances = chancesByKind(puzzle, weights);
  const span = 3 * cells;
  // What is in the way of one kind: all the undetected ships, less one of its own.
  const crowd = new Float64Array(span);
  for (let kind = 0; kind < undetected.length; kind++) {
    for (let index = 0; index < span; index++)
      crowd[index] += undetected[kind] * chances[kind * span + index];
  }
  const inZone = new Int32Array(cells + columns).fill(-1);

  for (const placement of untouched) {
    const own = Math.min(1, undetected[placements.kind[placement]]);
    const base = span * placements.kind[placement];
    const zone = placements.claimedBy(placement);
    for (let index = 0; index < zone.length; index++) inZone[zone[index]] = placement;
    // A ship meets a zone in one unbroken run, which has one square more than it has links.
    let clashes = 0;
    for (let index = 0; index < zone.length; index++) {
      const cell = zone[index];
      clashes += crowd[cell] - own * chances[base + cell];
      if (inZone[cell + 1] === placement) clashes -= crowd[cells + cell] - own * chances[base + cells + cell];
      if (inZone[cell + columns] === placement)
        clashes -= crowd[2 * cells + cell] - own * chances[base + 2 * cells + cell];
    }
    const clear = Math.max(LEAST_ROOM, 1 - clashes / (ships - own));
    for (let others = ships - 1; others > 0; others--)
      weights[placement] *= others >= 1 ? clear : 1 - others * (1 - clear);
  }
}

/** For each kind, three maps: the chance that its ship is on a square, on it and the next across, and on it and the next down. */
function chancesByKind({ placements, untouched }: Puzzle, weights: Float64Array): Float64Array {
  const { cells } = placements;
  const totals = placements.sumByKind(weights);
  const chances = new Float64Array(3 * cells * totals.length);
  for (const placement of untouched) {
    const step = placements.step[placement];
    const links = (step === 1 ? 1 : 2) * cells;
    const chance = weights[placement] / totals[placements.kind[placement]];
    for (
      let at = 3 * cells * placements.kind[placement] + placements.head[placement],
        left = placements.sizeOf(placement);
      left > 0;
      at += step, left--
    ) {
      chances[at] += chance;
      if (left > 1) chances[at + links] += chance;
    }
  }
  return chances;
}
