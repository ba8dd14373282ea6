/** The opponents' estimator: far cheaper than sampling, but it takes ships as nearly independent, and states no error. */

import type { RandomSource } from "../game/random-source.ts";
import { allowForCrowding } from "./crowding.ts";
import type { Puzzle } from "./puzzle.ts";
import { scratch } from "./scratch.ts";

/** The chance that a ship lies in each placement, in two parts. */
export interface Estimate {
  /** As a ship that explains a hit or a `?`. */
  readonly detected: Float64Array;
  /** As a ship that nothing has touched yet. */
  readonly undetected: Float64Array;
  /** False if it found no way to place the ships, and so both parts are all zeros. */
  readonly found: boolean;
}

/** What rounding leaves of a chance that is really none. */
const ROUNDING_ERROR = 1e-12;
/** On a board with more placement squares than the effort allows for, undetected ships are taken as independent. */
const CROWDING_PER_EFFORT = 200;
const MOST_CROWDING = 300_000;
const [weightsMemory, needsMemory] = [scratch(), scratch()];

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
  const { needs, placements, waiting, untouched } = puzzle;
  const weights = weightsMemory(placements.count);
  for (let index = 0; index < untouched.length; index++)
    weights[untouched[index]] = prior ? prior[untouched[index]] : 1;
  if (untouched.length * placements.sizes[0] <= Math.min(MOST_CROWDING, CROWDING_PER_EFFORT * effort)) {
    // Which ships are left to crowd each other takes a rough first pass to tell.
    const rough = needs.length > 0 && new Weighing(puzzle, weights, random, prior).run(effort / 8);
    allowForCrowding(
      puzzle,
      weights,
      rough ? placements.sumByKind(rough.undetected, untouched) : new Float64Array(waiting),
    );
  }
  return new Weighing(puzzle, weights, random, prior).run(effort);
}

/**
 * A search through the ways to meet the needs. Each way is a leaf. A placement's part is how much the running sums
 * grow while it is taken, or open, so a leaf costs next to nothing.
 */
class Weighing {
  private readonly detected: Float64Array;
  private readonly undetected: Float64Array;
  /** By kind: the weight of its open placements, now and at the start. */
  private readonly room: Float64Array;
  private readonly whole: Float64Array;
  /** The running sums: the weight of the leaves so far and, by kind, what they gave to each unit of open room. */
  private total = 0;
  private readonly shares: Float64Array;
  /** By cell: how much of the needs a ship on it meets. */
  private readonly needsMet: Float64Array;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly weights: Float64Array,
    private readonly random: RandomSource,
    private readonly prior: Float64Array | undefined,
  ) {
    const { placements, needs, untouched } = puzzle;
    this.detected = new Float64Array(placements.count);
    this.undetected = new Float64Array(placements.count);
    this.room = placements.sumByKind(weights, untouched);
    this.whole = this.room.slice();
    this.shares = new Float64Array(this.room.length);
    this.needsMet = needsMemory(placements.cells);
    for (const need of needs) for (const cell of need) this.needsMet[cell] += 1 / Math.sqrt(need.length);
  }

  run(effort: number): Estimate {
    const { detected, undetected, weights, shares } = this;
    const { placements, needs, untouched } = this.puzzle;
    this.explore(0, 1, Math.max(2, effort / (1 + needs.length)));
    const { total } = this;
    for (let index = 0; index < untouched.length; index++) {
      const placement = untouched[index];
      const mass = weights[placement] * (undetected[placement] + shares[placements.kind[placement]]);
      undetected[placement] = shareOf(mass, total);
    }
    if (needs.length > 0) divide(detected, total);
    return { detected, undetected, found: total > 0 };
  }

  private explore(from: number, weight: number, leaves: number): void {
    const { puzzle, detected } = this;
    const { needs, closed } = puzzle;
    let next = from;
    while (next < needs.length && puzzle.isMet(needs[next])) next++;
    if (next === needs.length) {
      this.addLeaf(weight);
      return;
    }
    const choices = puzzle.choicesFor(needs[next]);
    const allowance = this.shareLeaves(choices, leaves);
    const start = closed.length;
    let due = this.random.fraction();
    for (let index = 0; index < choices.length; index++) {
      const placement = choices[index];
      // A choice that is allowed less than one leaf is taken with that chance, and then counts for more.
      const odds = Math.min(1, allowance[index]);
      due += odds;
      const mark = closed.length;
      if (due >= 1) {
        due--;
        const branch = (weight * this.weightOf(placement)) / odds;
        detected[placement] -= this.total;
        puzzle.place(placement);
        this.applyClosed(mark, 1);
        this.explore(next + 1, branch, Math.max(1, allowance[index]));
        this.applyClosed(mark, -1);
        puzzle.reopen(mark);
        puzzle.remove(placement);
        detected[placement] += this.total;
      }
      // Later choices leave this placement empty, so that no fleet is counted twice.
      puzzle.close(placement);
      this.applyClosed(mark, 1);
    }
    this.applyClosed(start, -1);
    puzzle.reopen(start);
  }

  private weightOf(placement: number): number {
    const kind = this.puzzle.placements.kind[placement];
    return ((this.prior ? this.prior[placement] : 1) * this.puzzle.waiting[kind]) / (this.whole[kind] || 1);
  }

  /** Shares out leaves by priority, but evenly enough that every choice gets one while there are plenty. */
  private shareLeaves(choices: readonly number[], leaves: number): number[] {
    const shares: number[] = [];
    let total = 0;
    for (let index = 0; index < choices.length; index++) {
      // A placement that meets several needs at once spares other ships, and so leads to far more fleets.
      const met = this.puzzle.placements.sumOver(choices[index], this.needsMet);
      shares.push(this.weightOf(choices[index]) * 6 ** Math.min(20, met));
      total += shares[index];
    }
    const floor = Math.min(1, leaves / (2 * choices.length));
    for (let index = 0; index < shares.length; index++)
      shares[index] = floor + ((leaves - floor * choices.length) * shares[index]) / total;
    return shares;
  }

  /** Takes the placements that were closed since a mark out of the room, or with -1 puts them back. */
  private applyClosed(mark: number, sign: 1 | -1): void {
    const { room, weights, undetected, shares } = this;
    const { closed, placements } = this.puzzle;
    for (let index = mark; index < closed.length; index++) {
      const placement = closed[index];
      if (weights[placement] === 0) continue;
      room[placements.kind[placement]] -= sign * weights[placement];
      undetected[placement] += sign * shares[placements.kind[placement]];
    }
  }

  private addLeaf(weight: number): void {
    const { room, whole, shares } = this;
    const { waiting } = this.puzzle;
    let leaf = weight;
    for (let kind = 0; kind < waiting.length; kind++) {
      const left = room[kind] / (whole[kind] || 1);
      for (let ship = 0; ship < waiting[kind]; ship++) leaf *= left > ROUNDING_ERROR ? left : 0;
    }
    if (leaf === 0) return;
    this.total += leaf;
    for (let kind = 0; kind < waiting.length; kind++)
      if (waiting[kind] > 0) shares[kind] += (leaf * waiting[kind]) / room[kind];
  }
}

function shareOf(mass: number, total: number): number {
  return mass > ROUNDING_ERROR * total ? mass / total : 0;
}

function divide(masses: Float64Array, total: number): void {
  for (let index = 0; index < masses.length; index++)
    if (masses[index] !== 0) masses[index] = shareOf(masses[index], total);
}

/** The chance of a ship on each square, from that of a ship in each placement. */
export function densityOf(
  { placements }: Pick<Puzzle, "placements">,
  ...parts: Float64Array[]
): Float64Array {
  const density = new Float64Array(placements.cells);
  for (let index = 0; index < parts.length; index++) placements.addAll(parts[index], density);
  return density;
}
