import { sum } from "../game/numbers.ts";
import type { RandomSource } from "../game/random-source.ts";
import { FleetTally } from "./fleet-tally.ts";
import { lookAhead } from "./lookahead.ts";
import { Population } from "./population.ts";
import type { Puzzle } from "./puzzle.ts";
import { type Roles, rolesIn } from "./roles.ts";

export interface Sampled {
  /** By cell, the certain ships aside. Above 0 only where a fleet that fits the answers was seen to have a ship. */
  readonly chances: Float64Array;
  /** By cell: the standard error. */
  readonly errors: Float64Array;
  /** How many equally weighty draws the errors rest on. */
  readonly draws: number;
  /** About how many fleets fit. */
  readonly layouts: number;
}

/** With fewer draws, their spread says little. */
const LEAST_DRAWS = 12;
/** With this standard error, the worst square of a board stays within 5 points. */
const USEFUL_ERROR = 0.011;
/** Easy puzzles are done after a few small draws, and hard ones need large draws. */
const FIRST_SIZE = 24;
const GROWTH = 1.1;
/** Bounds the memory of a population. */
const MOST_WORDS = 4_000_000;
/** With more placements than this, the table of clashes would take too long and too much memory. */
const MOST_PLACEMENTS = 64_000;

/**
 * Draws independent populations of fleets until no square's standard error is above `precision`, or the work
 * reaches `effort`. It goes on to `mostEffort` while that promises an estimate within 5 points where there is none
 * yet. Nothing, if no fleet was found.
 */
export function sample(
  puzzle: Puzzle,
  effort: number,
  precision: number,
  random: RandomSource,
  mostEffort = effort,
): Sampled | undefined {
  const { placements, waiting } = puzzle;
  const prepared = populationFor(puzzle, effort, random);
  if (!prepared) return undefined;
  const { population, roles } = prepared;
  const tally = new FleetTally(puzzle, roles);
  const pool = new Pool(placements.cells);
  const largest = Math.min(MOST_WORDS / (placements.count / 32 + sum(waiting)), effort);
  let work = 0;
  for (let draws = 1, size = FIRST_SIZE; work < effort || isWorthMore(pool, work, mostEffort); draws++) {
    const draw = population.draw(size);
    pool.add(tally.byCell(draw), sum(draw.weights.subarray(0, draw.count)), size);
    if (pool.draws >= LEAST_DRAWS && pool.errors().every((error) => error <= precision)) break;
    const before = work;
    work = population.work + tally.work + draws * 4 * placements.count;
    // No one draw may be a large part of the whole.
    if (work - before < effort / 40) size = Math.ceil(Math.min(largest, size * GROWTH));
  }
  if (!(pool.draws > 0)) return undefined;
  return { chances: pool.chances(), errors: pool.errors(), draws: pool.draws, layouts: pool.layouts };
}

/** Nothing, if the puzzle is too large to prepare within a share of the effort. */
export function populationFor(
  puzzle: Puzzle,
  effort: number,
  random: RandomSource,
): { population: Population; roles: Roles } | undefined {
  if (puzzle.placements.count > MOST_PLACEMENTS) return undefined;
  const roles = rolesIn(puzzle);
  const lookahead = lookAhead(puzzle, roles, effort / 8);
  return lookahead && { population: new Population(puzzle, lookahead, random), roles };
}

/** Errors fall with the root of the work. A board that is far out of reach is not worth the wait. */
function isWorthMore(pool: Pool, work: number, mostEffort: number): boolean {
  if (work >= mostEffort || pool.draws < LEAST_DRAWS) return false;
  const error = Math.max(...pool.errors());
  return error > USEFUL_ERROR && error * Math.sqrt(work / mostEffort) < 1.5 * USEFUL_ERROR;
}

/** A ratio estimate from independent draws, with its standard error by the delta method. */
class Pool {
  /** Counts are kept in units of the first, so that their squares cannot overflow. */
  private unit = 0;
  private size = 0;
  private total = 0;
  private totalSquared = 0;
  private readonly hits: Float64Array;
  private readonly hitsSquared: Float64Array;
  private readonly hitsByTotal: Float64Array;

  constructor(cells: number) {
    this.hits = new Float64Array(cells);
    this.hitsSquared = new Float64Array(cells);
    this.hitsByTotal = new Float64Array(cells);
  }

  /** One draw's counts of fleets, by cell and in all. It weighs as much as its size. */
  add(byCell: Float64Array, layouts: number, size: number): void {
    this.size += size;
    if (layouts === 0) return;
    this.unit ||= layouts;
    const total = size * (layouts / this.unit);
    this.total += total;
    this.totalSquared += total * total;
    for (let cell = 0; cell < byCell.length; cell++) {
      const hits = size * (byCell[cell] / this.unit);
      this.hits[cell] += hits;
      this.hitsSquared[cell] += hits * hits;
      this.hitsByTotal[cell] += hits * total;
    }
  }

  get draws(): number {
    return this.total ** 2 / this.totalSquared || 0;
  }

  get layouts(): number {
    return (this.total / this.size) * this.unit;
  }

  chances(): Float64Array {
    return this.hits.map((hits) => hits / this.total);
  }

  errors(): Float64Array {
    const { total, totalSquared, hitsSquared, hitsByTotal } = this;
    const scale = Math.max(Number.EPSILON, total * total - totalSquared);
    return this.chances().map((chance, cell) => {
      const spread = hitsSquared[cell] - 2 * chance * hitsByTotal[cell] + chance * chance * totalSquared;
      return Math.sqrt(Math.max(0, spread) / scale);
    });
  }
}
