/** A position summed up in a few numbers, from one player's answers alone: what the model of win chances sees. */
import { detailDue } from "../game/announce.ts";
import { tooNear } from "../game/board/ship.ts";
import { type Answer, isHit, type Rules } from "../game/events.ts";
import { clamp, sum } from "../game/numbers.ts";
import { randomFor } from "../game/random-source.ts";
import { fleetSquares } from "../game/rules.ts";
import { densityOf, type Estimate, estimate } from "../odds/estimate.ts";
import { hasFleet } from "../odds/fleet-search.ts";
import { Puzzle } from "../odds/puzzle.ts";
import { scratch } from "../odds/scratch.ts";

export interface Features extends Omit<Estimate, "found"> {
  readonly puzzle: Puzzle;
  /** Ships are afloat, but the estimate found no way to place them. Only `hits` and `ships` can then be used. */
  readonly failed: boolean;
  /** The hits and the sinkings that are still needed. */
  readonly hits: number;
  readonly ships: number;
  /** The most misses that a player who wastes no shot could still have. */
  readonly water: number;
  /** Each is of the order of 1. The first is a guess at the log odds that a square of that water gets shot at. */
  readonly features: readonly number[];
}

/** Each hit that is still to be explained makes an estimate harder. */
const EFFORT = { least: 100, perNeed: 40, most: 1_000, retry: 10_000 };
/** With more, a second try would be slow and still likely to fail. */
const MOST_NEEDS_TO_RETRY = 40;
/** Points at which the length of the search is sampled. */
const STEPS = 24;
const countsMemory = scratch();

export function featuresOf(rules: Rules, answers: readonly Answer[]): Features {
  const puzzle = new Puzzle(rules, answers);
  const { placements, evidence } = puzzle;
  const { detected, undetected, found } = estimateOf(puzzle);
  const { open, likeliest, leads, doubt } = squaresIn(puzzle, detected, undetected);
  const hits = fleetSquares(rules) - answers.filter(isHit).length;
  const ships = rules.fleet.length - evidence.sinkings.size;
  const water = Math.max(0, open - hits);

  const unfound = placements.sumByKind(undetected, puzzle.untouched);
  const submarines = placements.sizes.at(-1) === 1 ? unfound[unfound.length - 1] : 0;
  const longer = sum(unfound) - submarines;
  const search = searchLength(puzzle, undetected, unfound);
  const guess = clamp((search.mean - sum(unfound) + longer + doubt + 0.2) / (water + 0.4), 0.002, 0.98);
  const features = [
    Math.log(guess / (1 - guess)),
    Math.log1p(water) - 3,
    Math.log1p(hits) - 2,
    Math.log1p(search.mean) - 2,
    (3 * search.deviation) / (search.mean + 1),
    search.longest / (water + hits + 1),
    Math.min(1, submarines),
    Math.log1p(submarines),
    Math.min(1, sum(unfound)),
    Math.log1p(longer),
    Math.log1p(doubt),
    Math.log1p(leads),
    Math.min(1, likeliest),
    Number(rules.close),
    (Number(tooNear(0, 1, rules.gap)) + Number(tooNear(1, 1, rules.gap))) / 2,
    Number(detailDue(rules.announce, "sunk") === "nothing"),
  ];
  return {
    puzzle,
    failed: ships > 0 && !found,
    detected,
    undetected,
    hits,
    ships,
    water,
    features,
  };
}

function estimateOf(puzzle: Puzzle): Estimate {
  const needs = puzzle.needs.length;
  const random = randomFor("survey");
  const first = estimate(puzzle, Math.min(EFFORT.most, EFFORT.least + EFFORT.perNeed * needs), random);
  const retries = !first.found && needs <= MOST_NEEDS_TO_RETRY && hasFleet(puzzle) !== false;
  return retries ? estimate(puzzle, EFFORT.retry, random) : first;
}

/** Of the squares not hit yet: how many may hold a ship, the best chance, and the mean and variance of the leads. */
function squaresIn(
  puzzle: Puzzle,
  detected: Float64Array,
  undetected: Float64Array,
): { open: number; likeliest: number; leads: number; doubt: number } {
  const byLead = densityOf(puzzle, detected);
  const bySearch = densityOf(puzzle, undetected);
  const sums = { open: 0, likeliest: 0, leads: 0, doubt: 0 };
  for (let cell = 0; cell < byLead.length; cell++) {
    const lead = puzzle.evidence.hitAt[cell] ? 0 : Math.min(1, byLead[cell]);
    sums.open += Math.sign(lead + bySearch[cell]);
    sums.likeliest = Math.max(sums.likeliest, lead + bySearch[cell]);
    sums.leads += lead;
    sums.doubt += lead * (1 - lead);
  }
  return sums;
}

/** The shots until the last unfound ship is found, if each turned up at an even pace during a sweep for its size. */
function searchLength(
  puzzle: Puzzle,
  undetected: Float64Array,
  unfound: Float64Array,
): { mean: number; deviation: number; longest: number } {
  const sweeps = sweepLengths(puzzle, undetected);
  const longest = Math.max(...sweeps);
  const step = longest / STEPS;
  let mean = 0;
  let square = 0;
  for (let shots = step / 2; shots < longest; shots += step) {
    let allFound = 1;
    for (let kind = 0; kind < unfound.length; kind++) {
      const count = unfound[kind];
      if (count === 0) continue;
      const found = Math.min(1, shots / sweeps[kind]);
      allFound *= found ** Math.floor(count) * (1 - (count % 1) * (1 - found));
    }
    mean += (1 - allFound) * step;
    square += 2 * shots * (1 - allFound) * step;
  }
  return { mean, deviation: Math.sqrt(Math.max(0, square - mean ** 2)), longest };
}

/** By kind: about how many shots would try all its placements. Placements over one square share a shot. */
function sweepLengths({ placements, untouched, rules }: Puzzle, undetected: Float64Array): Float64Array {
  const { cells, sizes, kind } = placements;
  const possible = untouched.filter((placement) => undetected[placement] > 0);
  const zones = possible.map((placement) => placements.zoneOf(placement, rules.close ? "sides" : "none"));
  const counts = countsMemory(sizes.length * cells);
  for (let index = 0; index < zones.length; index++)
    addOne(counts, kind[possible[index]] * cells, zones[index]);
  const sweeps = new Float64Array(sizes.length);
  for (let index = 0; index < zones.length; index++)
    sweeps[kind[possible[index]]] += 1 / largest(counts, kind[possible[index]] * cells, zones[index]);
  return sweeps;
}

function addOne(counts: Float64Array, first: number, cells: readonly number[]): void {
  for (let index = 0; index < cells.length; index++) counts[first + cells[index]]++;
}

function largest(counts: Float64Array, first: number, cells: readonly number[]): number {
  let most = 0;
  for (let index = 0; index < cells.length; index++) most = Math.max(most, counts[first + cells[index]]);
  return most;
}
