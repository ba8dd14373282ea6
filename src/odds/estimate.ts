/** The opponents' estimator: far cheaper than sampling, but it takes ships as nearly independent, and states no error. */

import { sum } from "../game/numbers.ts";
import type { RandomSource } from "../game/random-source.ts";
import { allowForCrowding } from "./crowding.ts";
import type { Puzzle } from "./puzzle.ts";

/** The chance that a ship lies in each placement, in two parts. */
export interface Estimate {
  /** As a ship that explains a hit or a `?`. */
  readonly detected: Float64Array;
  /** As a ship that nothing has touched yet. */
  readonly undetected: Float64Array;
}

/** What rounding leaves of a chance that is really none. */
const ROUNDING_ERROR = 1e-12;
/** On a board with more placement squares than the effort allows for, undetected ships are taken as independent. */
const CROWDING_PER_EFFORT = 200;
const MOST_CROWDING = 300_000;

/**
 * Lists every way of meeting the needs, or samples as many as `effort` allows, and weighs each by the room that
 * it leaves for the other ships. `prior` weighs the placements, for fleets that are not placed uniformly.
 */
export function estimate(
  puzzle: Puzzle,
  effort: number,
  random: RandomSource,
  prior?: Float64Array,
): Estimate {
  const weights = new Float64Array(puzzle.placements.count);
  for (const placement of puzzle.untouched) weights[placement] = prior ? prior[placement] : 1;
  const { needs, placements, waiting, untouched } = puzzle;
  if (untouched.length * placements.sizes[0] <= Math.min(MOST_CROWDING, CROWDING_PER_EFFORT * effort)) {
    // Which ships are left to crowd each other takes a rough first pass to tell.
    const rough = needs.length > 0 && weigh(puzzle, weights, effort / 8, random, prior);
    allowForCrowding(puzzle, weights, rough ? placements.sumByKind(rough.undetected) : waiting);
  }
  return weigh(puzzle, weights, effort, random, prior);
}

function weigh(
  puzzle: Puzzle,
  weights: Float64Array,
  effort: number,
  random: RandomSource,
  prior?: Float64Array,
): Estimate {
  const { placements, needs, waiting, closed } = puzzle;
  const kindOf = placements.kind;
  const room = placements.sumByKind(weights);
  const whole = room.map((space) => space || 1);
  const detected = new Float64Array(placements.count);
  const undetected = new Float64Array(placements.count);

  // Running sums: a placement's part is how much they grow while it is taken, or open. So a leaf costs next to nothing.
  let total = 0;
  const shares = new Float64Array(waiting.length);
  const applyClosed = (mark: number, sign: 1 | -1): void => {
    for (let index = mark; index < closed.length; index++) {
      const placement = closed[index];
      room[kindOf[placement]] -= sign * weights[placement];
      undetected[placement] += sign * shares[kindOf[placement]];
    }
  };

  const addLeaf = (weight: number): void => {
    let leaf = weight;
    for (let kind = 0; kind < waiting.length; kind++) {
      const left = room[kind] / whole[kind];
      if (waiting[kind] > 0) leaf *= left > ROUNDING_ERROR ? left ** waiting[kind] : 0;
    }
    if (leaf === 0) return;
    total += leaf;
    for (let kind = 0; kind < waiting.length; kind++)
      if (waiting[kind] > 0) shares[kind] += (leaf * waiting[kind]) / room[kind];
  };

  const weightOf = (placement: number): number =>
    ((prior?.[placement] ?? 1) * waiting[kindOf[placement]]) / whole[kindOf[placement]];

  const explore = (from: number, weight: number, leaves: number): void => {
    let next = from;
    while (next < needs.length && puzzle.isMet(needs[next])) next++;
    if (next === needs.length) {
      addLeaf(weight);
      return;
    }
    const choices = puzzle.choicesFor(needs[next]);
    const allowance = shareLeaves(
      choices.map((placement) => weightOf(placement) * priority(placement)),
      leaves,
    );
    const start = closed.length;
    let due = random.fraction();
    for (const [index, placement] of choices.entries()) {
      // A choice that is allowed less than one leaf is taken with that chance, and then counts for more.
      const odds = Math.min(1, allowance[index]);
      due += odds;
      const mark = closed.length;
      if (due >= 1) {
        due--;
        const branch = (weight * weightOf(placement)) / odds;
        detected[placement] -= total;
        puzzle.place(placement);
        applyClosed(mark, 1);
        explore(next + 1, branch, Math.max(1, allowance[index]));
        applyClosed(mark, -1);
        puzzle.reopen(mark);
        puzzle.remove(placement);
        detected[placement] += total;
      }
      // Later choices leave this placement empty, so that no fleet is counted twice.
      puzzle.close(placement);
      applyClosed(mark, 1);
    }
    applyClosed(start, -1);
    puzzle.reopen(start);
  };

  /** A placement that meets several needs at once spares other ships, and so leads to far more fleets. */
  const needsMet = new Float64Array(placements.cells);
  for (const need of needs) for (const cell of need) needsMet[cell] += 1 / Math.sqrt(need.length);
  const priority = (placement: number): number => 6 ** Math.min(20, placements.sumOver(placement, needsMet));

  explore(0, 1, Math.max(2, effort / (1 + needs.length)));
  const cleaned = (mass: number): number => (mass > ROUNDING_ERROR * total ? mass / total : 0);
  for (let placement = 0; placement < placements.count; placement++) {
    undetected[placement] = cleaned(weights[placement] * (undetected[placement] + shares[kindOf[placement]]));
    detected[placement] = cleaned(detected[placement]);
  }
  return { detected, undetected };
}

/** Shares out leaves by priority, but evenly enough that every choice gets one while there are plenty. */
function shareLeaves(priorities: readonly number[], leaves: number): number[] {
  const total = sum(priorities);
  const floor = Math.min(1, leaves / (2 * priorities.length));
  return priorities.map((priority) => floor + ((leaves - floor * priorities.length) * priority) / total);
}

/** The chance of a ship on each square. */
export function densityOf(
  { placements }: Pick<Puzzle, "placements">,
  ...parts: Float64Array[]
): Float64Array {
  const density = new Float64Array(placements.cells);
  for (const part of parts)
    for (let placement = 0; placement < placements.count; placement++)
      if (part[placement] > 0) placements.addOver(placement, density, part[placement]);
  return density;
}
