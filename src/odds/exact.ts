/**
 * Counts fleets exactly, by sweeping the board and merging all partial fleets that leave the same frontier.
 * Only ships that cross the sweep make frontiers differ much. So the fleets with at most half their ships
 * vertical are swept by rows, and the others by columns: no sweep ever has to track many.
 */
import { Frontiers } from "./frontiers.ts";
import type { Puzzle } from "./puzzle.ts";
import { planSweep, type SweepPlan } from "./sweep-plan.ts";

export interface Count {
  readonly layouts: bigint;
  /** How many of them have a ship in each placement, the certain ships aside. */
  readonly byPlacement: Float64Array;
}

/** What a frontier costs besides its tally, in the same units of work. */
const OVERHEAD = 40;
/** A board this narrow is best swept once, along its length. */
const NARROW = 5;
/** How many times slower a tally in big integers is. */
const BIG_COST = 12;
/** A sweep sets memory aside for all of its effort, which on a small board costs more than the count. */
const FIRST_TRY = 150_000;

/** A tally has one count for each part of the fleet that may have been placed: a number in mixed radix. */
interface Tally {
  readonly length: number;
  /** By kind, and last for no ship: the counts that can take one more such ship, and where that moves them. */
  readonly moves: readonly { readonly from: Int32Array; readonly shift: number }[];
}

/** Undefined, if that would take more work than `effort`. */
export function countExactly(puzzle: Puzzle, effort: number): Count | undefined {
  const small = effort > 10 * FIRST_TRY ? countWithin(puzzle, FIRST_TRY) : undefined;
  return small ?? countWithin(puzzle, effort);
}

function countWithin(puzzle: Puzzle, effort: number): Count | undefined {
  const { waiting, placements } = puzzle;
  const { rows, columns } = placements.board;
  const length = waiting.reduce((product, count) => product * (count + 1), 1);
  if (length * placements.cells > effort || placements.count * placements.sizes[0] * 10 > effort)
    return undefined;
  const long = waiting.reduce((sum, count, kind) => sum + (placements.sizes[kind] > 1 ? count : 0), 0);
  const sweeps: [byColumns: boolean, mostCrossing: number][] =
    Math.min(rows, columns) <= NARROW
      ? [[columns > rows, long]]
      : [
          [false, long >> 1],
          [true, long - (long >> 1) - 1],
        ];
  const tally = tallyFor(waiting, length);
  const byPlacement = new Float64Array(placements.count);
  let layouts = 0n;
  for (const [byColumns, mostCrossing] of sweeps) {
    const count =
      mostCrossing < 0
        ? 0n
        : new Sweep(planSweep(puzzle, byColumns), tally, effort).count(mostCrossing, byPlacement);
    if (count === undefined) return undefined;
    layouts += count;
  }
  return { layouts, byPlacement };
}

function tallyFor(waiting: readonly number[], length: number): Tally {
  const all = Int32Array.from({ length }, (_, index) => index);
  const moves = waiting.map((count, kind) => {
    const shift = waiting.slice(0, kind).reduce((product, earlier) => product * (earlier + 1), 1);
    return { shift, from: all.filter((index) => Math.floor(index / shift) % (count + 1) < count) };
  });
  return { length, moves: [...moves, { from: all, shift: 0 }] };
}

class Sweep {
  private readonly frontiers: Frontiers;
  /** For each frontier, the ways to reach it. */
  private readonly ways: Float64Array;
  /** In fours: from, to, kind, placement. Every edge comes after all the edges into its frontier. */
  private readonly edges: Int32Array;
  private edgeCount = 0;
  private readonly atStep: number[][];

  constructor(
    private readonly plan: SweepPlan,
    private readonly tally: Tally,
    private readonly effort: number,
  ) {
    const capacity = Math.ceil(effort / (tally.length + OVERHEAD + 2 * plan.words));
    this.frontiers = new Frontiers(plan.words, capacity);
    this.ways = new Float64Array(capacity * tally.length);
    this.edges = new Int32Array(capacity * 4 * 8);
    this.atStep = Array.from({ length: plan.steps.length + 1 }, () => []);
  }

  count(mostCrossing: number, byPlacement: Float64Array): bigint | undefined {
    if (!this.forward(mostCrossing)) return undefined;
    const total = this.backward(byPlacement);
    return total <= Number.MAX_SAFE_INTEGER ? BigInt(total) : this.recount();
  }

  private forward(mostCrossing: number): boolean {
    const { frontiers, tally, atStep } = this;
    const { words, bits } = frontiers;
    const taken = new Int32Array(words);
    atStep[0].push(frontiers.after(0, 0, taken));
    this.ways[0] = 1;
    for (const [step, { mayStayEmpty, moves }] of this.plan.steps.entries()) {
      for (const from of atStep[step]) {
        const crossings = frontiers.crossings[from];
        if (mayStayEmpty) {
          for (let word = 0; word < words; word++)
            taken[word] = bits[from * words + word] | (word === 0 ? 1 : 0);
          if (!this.link(from, crossings, taken, tally.moves.length - 1, -1)) return false;
        }
        for (const move of moves) {
          if (crossings + move.crossing > mostCrossing) continue;
          let clash = 0;
          for (let word = 0; word < words; word++) {
            clash |= bits[from * words + word] & move.needs[word];
            taken[word] = bits[from * words + word] | move.takes[word];
          }
          if (clash === 0 && !this.link(from, crossings + move.crossing, taken, move.kind, move.placement))
            return false;
        }
      }
    }
    return true;
  }

  /** Carries a frontier's ways over one move. False when there is no more room. */
  private link(from: number, crossings: number, taken: Int32Array, kind: number, placement: number): boolean {
    const { ways, frontiers, edges } = this;
    const { from: counts, shift } = this.tally.moves[kind];
    const source = from * this.tally.length;
    let first = 0;
    while (first < counts.length && ways[source + counts[first]] === 0) first++;
    if (first === counts.length) return true;
    const known = frontiers.count;
    const to = frontiers.after(frontiers.step[from], crossings, taken);
    if (to < 0 || this.edgeCount === edges.length) return false;
    if (to === known) this.atStep[frontiers.step[to]].push(to);
    const target = to * this.tally.length + shift;
    for (let index = first; index < counts.length; index++)
      ways[target + counts[index]] += ways[source + counts[index]];
    edges[this.edgeCount++] = from;
    edges[this.edgeCount++] = to;
    edges[this.edgeCount++] = kind;
    edges[this.edgeCount++] = placement;
    return true;
  }

  /** The ways to finish from each frontier. Times the ways to reach it, they give each placement's count. */
  private backward(byPlacement: Float64Array): number {
    const { ways, edges } = this;
    const { length, moves } = this.tally;
    const finishes = new Float64Array(this.frontiers.count * length);
    for (const end of this.atStep[this.plan.steps.length]) finishes[(end + 1) * length - 1] = 1;
    for (let edge = this.edgeCount - 4; edge >= 0; edge -= 4) {
      const { from: counts, shift } = moves[edges[edge + 2]];
      const source = edges[edge] * length;
      const target = edges[edge + 1] * length + shift;
      let through = 0;
      for (let index = 0; index < counts.length; index++) {
        const onward = finishes[target + counts[index]];
        finishes[source + counts[index]] += onward;
        through += onward * ways[source + counts[index]];
      }
      if (edges[edge + 3] >= 0) byPlacement[edges[edge + 3]] += through;
    }
    return finishes[0];
  }

  /** The total again, for when it is too large for a double to hold exactly. */
  private recount(): bigint | undefined {
    const { edges } = this;
    const { length, moves } = this.tally;
    if (this.frontiers.count * length * BIG_COST > this.effort) return undefined;
    const ways = new Array<bigint>(this.frontiers.count * length).fill(0n);
    ways[0] = 1n;
    for (let edge = 0; edge < this.edgeCount; edge += 4) {
      const { from: counts, shift } = moves[edges[edge + 2]];
      for (const count of counts)
        ways[edges[edge + 1] * length + shift + count] += ways[edges[edge] * length + count];
    }
    return this.atStep[this.plan.steps.length].reduce((sum, end) => sum + ways[(end + 1) * length - 1], 0n);
  }
}
