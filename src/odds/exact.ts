/**
 * Counts fleets exactly, by sweeping the board and merging all partial fleets that leave the same frontier.
 * Only ships that cross the sweep make frontiers differ much. So the fleets with at most half their ships
 * vertical are swept by rows, and the others by columns: no sweep ever has to track many.
 */
import { Frontiers } from "./frontiers.ts";
import type { Puzzle } from "./puzzle.ts";
import { planSweep, type Step, type SweepPlan } from "./sweep-plan.ts";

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
/** The frontiers that a sweep has memory for at first. */
const FIRST_ROOM = 256;

/** A tally has one count for each part of the fleet that may have been placed: a number in mixed radix. */
interface Tally {
  readonly length: number;
  /** By kind, and last for no ship: the counts that can take one more such ship, and where that moves them. */
  readonly moves: readonly { readonly from: Int32Array; readonly shift: number }[];
}

/** Undefined, if that would take more work than `effort`. */
export function countExactly(puzzle: Puzzle, effort: number): Count | undefined {
  const { waiting, placements } = puzzle;
  const { sizes, board } = placements;
  const { rows, columns } = board;
  const length = waiting.reduce((product, count) => product * (count + 1), 1);
  if (length * placements.cells > effort || placements.count * sizes[0] * 10 > effort) return undefined;
  const long = waiting.flatMap((count, kind) => (sizes[kind] > 1 ? new Array<number>(count).fill(kind) : []));
  const half = long.length >> 1;
  const isNarrow = Math.min(rows, columns) <= NARROW;
  if (!isNarrow && leastFrontiers(puzzle, long.slice(0, half)) * (length + OVERHEAD) > effort)
    return undefined;
  const free = puzzle.free();
  const tally = tallyFor(waiting, length);
  const sweep = (byColumns: boolean, mostCrossing: number): Count | undefined =>
    new Sweep(planSweep(puzzle, free, byColumns), tally, effort).count(mostCrossing, placements.count);
  if (isNarrow) return sweep(columns > rows, long.length);
  const byRows = sweep(false, half);
  if (!byRows || long.length === 0) return byRows;
  // With an odd number of ships, the second sweep of a symmetric board would count the mirror images of the first.
  const isMirrored =
    long.length % 2 === 1 &&
    rows === columns &&
    puzzle.needs.length === 0 &&
    free.every((placement) => puzzle.isFree(placements.mirrorOf(placement)));
  const byColumns = isMirrored ? byRows : sweep(true, long.length - half - 1);
  if (!byColumns) return undefined;
  const byPlacement = byRows.byPlacement.slice();
  for (const placement of free)
    byPlacement[placement] += byColumns.byPlacement[isMirrored ? placements.mirrorOf(placement) : placement];
  return { layouts: byRows.layouts + byColumns.layouts, byPlacement };
}

/**
 * A low guess at the frontiers of a sweep by rows, in which ships of these kinds may cross. It spares a count that
 * would run out of effort.
 */
function leastFrontiers({ placements, untouched }: Puzzle, crossing: readonly number[]): number {
  const down = placements.sizes.map(() => 0);
  for (let index = 0; index < untouched.length; index++)
    if (placements.isDown(untouched[index])) down[placements.kind[untouched[index]]]++;
  const steps = placements.countsOver(untouched).filter(Boolean).length;
  // Each ship multiplies them by the ways in which it can stick out of one row, and their order does not matter.
  const waysFor = (kind: number): number =>
    (down[kind] * (placements.sizes[kind] - 1)) / placements.board.rows;
  return crossing.reduce((product, kind, index) => product * Math.max(1, waysFor(kind) / (index + 1)), steps);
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
  /** For each frontier, a tally of the ways to reach it. */
  private ways: Float64Array;
  /** In fours: from, to, kind, placement. Every edge comes after all the edges into its frontier. */
  private edges: Int32Array = new Int32Array(16 * FIRST_ROOM);
  private edgeCount = 0;
  private readonly atStep: number[][];
  /** The steps that are taken after the move that is being tried. */
  private readonly taken: Int32Array;

  constructor(
    private readonly plan: SweepPlan,
    private readonly tally: Tally,
    private readonly effort: number,
  ) {
    this.frontiers = new Frontiers(
      plan.words,
      Math.ceil(effort / (tally.length + OVERHEAD + 2 * plan.words)),
    );
    this.ways = new Float64Array(FIRST_ROOM * tally.length);
    this.atStep = [[], ...plan.steps.map(() => [])];
    this.taken = new Int32Array(plan.words);
  }

  count(mostCrossing: number, placements: number): Count | undefined {
    const { frontiers, atStep, plan } = this;
    const { length } = this.tally;
    atStep[0].push(frontiers.after(0, 0, this.taken));
    this.ways[0] = 1;
    for (let step = 0; step < plan.steps.length; step++) {
      for (let index = 0; index < atStep[step].length; index++)
        if (!this.extend(atStep[step][index], plan.steps[step], mostCrossing)) return undefined;
    }
    const byPlacement = new Float64Array(placements);
    const finishes = new Float64Array(frontiers.count * length);
    for (const end of atStep[plan.steps.length]) finishes[(end + 1) * length - 1] = 1;
    for (let edge = this.edgeCount - 4; edge >= 0; edge -= 4) this.carryBack(edge, finishes, byPlacement);
    const layouts = finishes[0] <= Number.MAX_SAFE_INTEGER ? BigInt(finishes[0]) : this.recount();
    return layouts === undefined ? undefined : { layouts, byPlacement };
  }

  /** Makes every move from a frontier. False when the effort is used up. */
  private extend(from: number, { mayStayEmpty, moves }: Step, mostCrossing: number): boolean {
    const { taken } = this;
    const { words, needs, takes } = this.plan;
    const { bits } = this.frontiers;
    const crossings = this.frontiers.crossings[from];
    if (mayStayEmpty) {
      for (let word = 0; word < words; word++) taken[word] = bits[from * words + word];
      taken[0] |= 1;
      if (!this.carry(from, crossings, this.tally.moves.length - 1, -1)) return false;
    }
    for (let index = 0; index < moves.length; index++) {
      const { crossing, at, kind, placement } = moves[index];
      if (crossings + crossing > mostCrossing) continue;
      let clash = 0;
      for (let word = 0; word < words; word++) {
        clash |= bits[from * words + word] & needs[at + word];
        taken[word] = bits[from * words + word] | takes[at + word];
      }
      if (clash === 0 && !this.carry(from, crossings + crossing, kind, placement)) return false;
    }
    return true;
  }

  /** Carries a frontier's ways over one move. False when the effort is used up. */
  private carry(from: number, crossings: number, kind: number, placement: number): boolean {
    const { frontiers } = this;
    const { length, moves } = this.tally;
    const { from: counts, shift } = moves[kind];
    const source = from * length;
    let first = 0;
    while (first < counts.length && this.ways[source + counts[first]] === 0) first++;
    if (first === counts.length) return true;
    const known = frontiers.count;
    const to = frontiers.after(frontiers.step[from], crossings, this.taken);
    if (to < 0 || this.edgeCount === 32 * frontiers.capacity) return false;
    if (to === known) this.atStep[frontiers.step[to]].push(to);
    if (to * length === this.ways.length) this.ways = enlarged(this.ways, Float64Array);
    if (this.edgeCount === this.edges.length) this.edges = enlarged(this.edges, Int32Array);
    const { ways, edges, edgeCount } = this;
    const target = to * length + shift;
    for (let index = first; index < counts.length; index++)
      ways[target + counts[index]] += ways[source + counts[index]];
    edges[edgeCount] = from;
    edges[edgeCount + 1] = to;
    edges[edgeCount + 2] = kind;
    edges[edgeCount + 3] = placement;
    this.edgeCount += 4;
    return true;
  }

  /** Carries the ways to finish back over an edge. Times the ways to reach it, they give its placement's count. */
  private carryBack(edge: number, finishes: Float64Array, byPlacement: Float64Array): void {
    const { ways, edges } = this;
    const { length, moves } = this.tally;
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

function enlarged<Numbers extends Float64Array | Int32Array>(
  numbers: Numbers,
  Type: new (length: number) => Numbers,
): Numbers {
  const larger = new Type(4 * numbers.length);
  larger.set(numbers);
  return larger;
}
