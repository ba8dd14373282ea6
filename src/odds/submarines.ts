import { sum } from "../game/numbers.ts";
import type { Puzzle } from "./puzzle.ts";

/**
 * Where ships may touch, ships of one square fit on any squares that the longer ships leave empty. Every fleet leaves
 * equally many, so these submarines need not be counted or sampled: a formula adds them afterwards.
 */
export class Submarines {
  /** The ways to add them to a fleet of the longer ships. */
  readonly ways: bigint = 1n;
  /** 0 where the formula does not hold. */
  private readonly count: number = 0;
  /** The squares that they could be on, and how many of those the longer ships leave empty. */
  private readonly cells: readonly number[] = [];
  private readonly room: number = 1;

  constructor(private readonly puzzle: Puzzle) {
    const { placements, waiting, afloat, needs, evidence, rules } = puzzle;
    const kind = placements.sizes.indexOf(1);
    if (rules.gap !== "none" || !(waiting[kind] > 0 && afloat[kind] > 0)) return;
    const first = 2 * kind * placements.cells;
    if (needs.some((need) => need.some((cell) => puzzle.open[first + cell]))) return;
    this.count = waiting[kind];
    this.cells = puzzle.untouched.filter((placement) => placement >= first).map((each) => each - first);
    const longer = sum(waiting.map((ships, other) => ships * placements.sizes[other])) - this.count;
    const hits = needs.filter(([cell]) => evidence.hitAt[cell]).length;
    this.room = Math.max(0, this.cells.length - (longer - hits));
    for (let ship = 0; ship < this.count; ship++)
      this.ways = (this.ways * BigInt(this.room - ship)) / BigInt(ship + 1);
  }

  /** Does some work on the puzzle as if they were not in the fleet. */
  without<Result>(work: () => Result): Result {
    const { waiting } = this.puzzle;
    waiting[waiting.length - 1] -= this.count;
    const result = work();
    waiting[waiting.length - 1] += this.count;
    return result;
  }

  /** The chance of any ship on each square, from how many of some fleets of the longer ships cover it. */
  chancesWith(covering: Float64Array, fleets: number): Float64Array {
    const { count, room } = this;
    const chances = covering.map((ways) => ways / fleets);
    for (const cell of this.cells)
      chances[cell] = (covering[cell] * room + (fleets - covering[cell]) * count) / (fleets * room);
    return chances;
  }
}
