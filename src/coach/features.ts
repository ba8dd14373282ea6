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

export interface Features extends Estimate {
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

export function featuresOf(rules: Rules, answers: readonly Answer[]): Features {
  const puzzle = new Puzzle(rules, answers);
  const { placements, evidence } = puzzle;
  const { detected, undetected } = estimateOf(puzzle);
  const leads = densityOf(puzzle, detected).map((chance, cell) =>
    evidence.hitAt[cell] ? 0 : Math.min(1, chance),
  );
  const chances = densityOf(puzzle, undetected).map((chance, cell) => chance + leads[cell]);
  const hits = fleetSquares(rules) - answers.filter(isHit).length;
  const ships = rules.fleet.length - evidence.sinkings.size;
  const water = Math.max(0, sum(chances.map(Math.sign)) - hits);

  const unfound = placements.sumByKind(undetected);
  const submarines = placements.sizes.at(-1) === 1 ? unfound[unfound.length - 1] : 0;
  const longer = sum(unfound) - submarines;
  const doubt = sum(leads.map((chance) => chance * (1 - chance)));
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
    Math.log1p(sum(leads)),
    Math.min(1, Math.max(...chances)),
    Number(rules.close),
    (Number(tooNear(0, 1, rules.gap)) + Number(tooNear(1, 1, rules.gap))) / 2,
    Number(detailDue(rules.announce, "sunk") === "nothing"),
  ];
  return {
    puzzle,
    failed: ships > 0 && isEmpty({ detected, undetected }),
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
  const retries = isEmpty(first) && needs <= MOST_NEEDS_TO_RETRY && hasFleet(puzzle) !== false;
  return retries ? estimate(puzzle, EFFORT.retry, random) : first;
}

function isEmpty({ detected, undetected }: Estimate): boolean {
  return !detected.some(Boolean) && !undetected.some(Boolean);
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
  let [mean, square] = [0, 0];
  for (let shots = step / 2; shots < longest; shots += step) {
    let allFound = 1;
    for (const [kind, count] of unfound.entries()) {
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
  const reach = rules.close ? "sides" : "none";
  const counts = new Uint16Array(sizes.length * cells);
  for (const placement of possible)
    for (const cell of placements.zoneOf(placement, reach)) counts[kind[placement] * cells + cell]++;
  const sweeps = new Float64Array(sizes.length);
  for (const placement of possible) {
    let busiest = 1;
    for (const cell of placements.zoneOf(placement, reach))
      busiest = Math.max(busiest, counts[kind[placement] * cells + cell]);
    sweeps[kind[placement]] += 1 / busiest;
  }
  return sweeps;
}
