import type { Chance } from "../core/chance.ts";
import { sum } from "../core/numbers.ts";
import { allowForCrowding } from "./crowding.ts";
import type { Puzzle } from "./puzzle.ts";

/** The chance that a ship lies in each berth, in two parts. */
export interface Estimate {
  /** As a ship that explains a hit or a `?`. */
  readonly tied: Float64Array;
  /** As a ship that nothing has touched yet. */
  readonly roaming: Float64Array;
}

/** What rounding leaves of a chance that is really none. */
const DUST = 1e-12;
/** On a board with more berth squares than the effort allows for, roaming ships are taken as independent. */
const CROWDING_PER_EFFORT = 200;
const MOST_CROWDING = 300_000;

/**
 * Lists every way of meeting the needs, or samples as many as `effort` allows, and weighs each by the room that
 * it leaves for the other ships. `prior` weighs the berths, for fleets that are not placed uniformly.
 */
export function estimate(puzzle: Puzzle, effort: number, chance: Chance, prior?: Float64Array): Estimate {
  const weights = new Float64Array(puzzle.berths.count);
  for (const berth of puzzle.untouched) weights[berth] = prior ? prior[berth] : 1;
  const { needs, berths, waiting, untouched } = puzzle;
  if (untouched.length * berths.sizes[0] <= Math.min(MOST_CROWDING, CROWDING_PER_EFFORT * effort)) {
    // Which ships are left to crowd each other takes a rough first pass to tell.
    const rough = needs.length > 0 && weigh(puzzle, weights, effort / 8, chance, prior);
    allowForCrowding(puzzle, weights, rough ? berths.sumByKind(rough.roaming) : waiting);
  }
  return weigh(puzzle, weights, effort, chance, prior);
}

function weigh(
  puzzle: Puzzle,
  weights: Float64Array,
  effort: number,
  chance: Chance,
  prior?: Float64Array,
): Estimate {
  const { berths, needs, waiting, closed } = puzzle;
  const kindOf = berths.kind;
  const room = berths.sumByKind(weights);
  const whole = room.map((space) => space || 1);
  const tied = new Float64Array(berths.count);
  const roaming = new Float64Array(berths.count);

  // Running sums: a berth's part is how much they grow while it is moored, or open. So a leaf costs next to nothing.
  let total = 0;
  const shares = new Float64Array(waiting.length);
  const account = (mark: number, sign: 1 | -1): void => {
    for (let index = mark; index < closed.length; index++) {
      const berth = closed[index];
      room[kindOf[berth]] -= sign * weights[berth];
      roaming[berth] += sign * shares[kindOf[berth]];
    }
  };

  const settle = (weight: number): void => {
    let leaf = weight;
    for (let kind = 0; kind < waiting.length; kind++) {
      const left = room[kind] / whole[kind];
      if (waiting[kind] > 0) leaf *= left > DUST ? left ** waiting[kind] : 0;
    }
    if (leaf === 0) return;
    total += leaf;
    for (let kind = 0; kind < waiting.length; kind++)
      if (waiting[kind] > 0) shares[kind] += (leaf * waiting[kind]) / room[kind];
  };

  const appeal = (berth: number): number =>
    ((prior?.[berth] ?? 1) * waiting[kindOf[berth]]) / whole[kindOf[berth]];

  const explore = (from: number, weight: number, leaves: number): void => {
    let next = from;
    while (next < needs.length && puzzle.isMet(needs[next])) next++;
    if (next === needs.length) {
      settle(weight);
      return;
    }
    const choices = puzzle.choicesFor(needs[next]);
    const allowance = allot(
      choices.map((berth) => appeal(berth) * promise(berth)),
      leaves,
    );
    const start = closed.length;
    let luck = chance.fraction();
    for (const [index, berth] of choices.entries()) {
      // A choice that is allowed less than one leaf is taken with that chance, and then counts for more.
      const odds = Math.min(1, allowance[index]);
      luck += odds;
      const mark = closed.length;
      if (luck >= 1) {
        luck--;
        const branch = (weight * appeal(berth)) / odds;
        tied[berth] -= total;
        puzzle.moor(berth);
        account(mark, 1);
        explore(next + 1, branch, Math.max(1, allowance[index]));
        account(mark, -1);
        puzzle.reopen(mark);
        puzzle.castOff(berth);
        tied[berth] += total;
      }
      // Later choices leave this berth empty, so that no fleet is counted twice.
      puzzle.close(berth);
      account(mark, 1);
    }
    account(start, -1);
    puzzle.reopen(start);
  };

  /** A berth that meets several needs at once spares other ships, and so leads to far more fleets. */
  const urgency = new Float64Array(berths.cells);
  for (const need of needs) for (const cell of need) urgency[cell] += 1 / Math.sqrt(need.length);
  const promise = (berth: number): number => 6 ** Math.min(20, berths.sumOver(berth, urgency));

  explore(0, 1, Math.max(2, effort / (1 + needs.length)));
  const cleaned = (mass: number): number => (mass > DUST * total ? mass / total : 0);
  for (let berth = 0; berth < berths.count; berth++) {
    roaming[berth] = cleaned(weights[berth] * (roaming[berth] + shares[kindOf[berth]]));
    tied[berth] = cleaned(tied[berth]);
  }
  return { tied, roaming };
}

/** Shares out leaves by promise, but evenly enough that every choice gets one while there are plenty. */
function allot(promises: readonly number[], leaves: number): number[] {
  const total = sum(promises);
  const floor = Math.min(1, leaves / (2 * promises.length));
  return promises.map((promise) => floor + ((leaves - floor * promises.length) * promise) / total);
}

/** The chance of a ship on each square. */
export function densityOf({ berths }: Pick<Puzzle, "berths">, ...parts: Float64Array[]): Float64Array {
  const density = new Float64Array(berths.cells);
  for (const part of parts)
    for (let berth = 0; berth < berths.count; berth++)
      if (part[berth] > 0) berths.addOver(berth, density, part[berth]);
  return density;
}
