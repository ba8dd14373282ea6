import { sum } from "../core/numbers.ts";
import type { Puzzle } from "./puzzle.ts";

/** No berth is ruled out by this estimate alone. */
const LEAST_ROOM = 0.01;

/**
 * Lowers each berth's weight by the chance that another roaming ship is in the way, if each lay independently.
 * For two ships that is exact. `roaming` is how many ships of each kind are expected to roam.
 */
export function allowForCrowding(
  puzzle: Puzzle,
  weights: Float64Array,
  roaming: ArrayLike<number> & Iterable<number>,
): void {
  const { berths, rules, untouched } = puzzle;
  const { cells } = berths;
  const ships = sum(roaming);
  if (ships <= 1) return;
  const chances = chancesByKind(puzzle, weights);
  const span = 3 * cells;
  // What is in the way of one kind: all the roaming ships, less one of its own.
  const crowd = new Float64Array(span);
  for (let kind = 0; kind < roaming.length; kind++) {
    for (let index = 0; index < span; index++) crowd[index] += roaming[kind] * chances[kind * span + index];
  }
  const inZone = new Int32Array(cells + rules.columns).fill(-1);

  for (const berth of untouched) {
    const own = Math.min(1, roaming[berths.kind[berth]]);
    const base = span * berths.kind[berth];
    const zone = berths.zoneOf(berth, rules.gap);
    for (let index = 0; index < zone.length; index++) inZone[zone[index]] = berth;
    // A ship meets a zone in one unbroken run, which has one square more than it has links.
    let clashes = 0;
    for (let index = 0; index < zone.length; index++) {
      const cell = zone[index];
      clashes += crowd[cell] - own * chances[base + cell];
      if (inZone[cell + 1] === berth) clashes -= crowd[cells + cell] - own * chances[base + cells + cell];
      if (inZone[cell + rules.columns] === berth)
        clashes -= crowd[2 * cells + cell] - own * chances[base + 2 * cells + cell];
    }
    const clear = Math.max(LEAST_ROOM, 1 - clashes / (ships - own));
    for (let others = ships - 1; others > 0; others--)
      weights[berth] *= others >= 1 ? clear : 1 - others * (1 - clear);
  }
}

/** For each kind, three maps: the chance that its ship is on a square, on it and the next across, and on it and the next down. */
function chancesByKind({ berths, untouched }: Puzzle, weights: Float64Array): Float64Array {
  const { cells } = berths;
  const totals = berths.sumByKind(weights);
  const chances = new Float64Array(3 * cells * totals.length);
  for (const berth of untouched) {
    const step = berths.step[berth];
    const links = (step === 1 ? 1 : 2) * cells;
    const chance = weights[berth] / totals[berths.kind[berth]];
    for (
      let at = 3 * cells * berths.kind[berth] + berths.head[berth], left = berths.sizeOf(berth);
      left > 0;
      at += step, left--
    ) {
      chances[at] += chance;
      if (left > 1) chances[at + links] += chance;
    }
  }
  return chances;
}
