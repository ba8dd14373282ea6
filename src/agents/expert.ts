import type { Chance } from "../core/chance.ts";
import type { Ship } from "../core/events.ts";
import type { Square } from "../core/square.ts";
import { Berths } from "../odds/berths.ts";
import { densityOf } from "../odds/estimate.ts";
import { bestSquare, detection, type Survey, survey } from "./aiming.ts";
import { evenWeights, occupancy, peoplesWeights } from "./habits.ts";
import { hiddenFleet } from "./hiding.ts";
import { patternFor } from "./search-pattern.ts";
import type { Strategy, View } from "./strategy.ts";

/** Fitted on hasbro; docs/benchmarks.md has the method. */
const TUNING = {
  /** The bonus for a square on the best lattice, when the smallest ship is a destroyer, and when it is longer. */
  lattice: [0.22, 0.18],
  relief: 0.17,
  /** While a ship is being finished: the worth of finding another, and of a miss that falls on the lattice. */
  discovery: 2,
  usefulMiss: 0.08,
};
/** A square this likely to hold a known ship means that one is being finished. */
const LEAD = 0.15;
const CERTAIN = 0.999;
/** A kind of ship is searched for while this many of it are expected to roam. */
const AT_LARGE = 0.3;

/** The odds, bent towards the shots that leave the cheapest search behind. */
export class Expert implements Strategy {
  private readonly people = new WeakMap<Berths, Float64Array>();

  aim(view: View, chance: Chance): Square {
    const found = survey(view, chance, ({ berths }) =>
      view.enemy === "human" ? this.peoplesWeights(berths) : undefined,
    );
    return bestSquare(view, found.puzzle, scoresOf(found), chance);
  }

  place({ rules }: View, chance: Chance): Ship[] {
    const berths = Berths.of(rules);
    return hiddenFleet(rules, occupancy(berths, evenWeights(berths)), chance);
  }

  private peoplesWeights(berths: Berths): Float64Array {
    const weights = this.people.get(berths) ?? peoplesWeights(berths);
    this.people.set(berths, weights);
    return weights;
  }
}

function scoresOf({ puzzle, tied, roaming }: Survey): Float64Array {
  const { berths, rules, evidence } = puzzle;
  const leads = densityOf(puzzle, tied);
  const finds = detection(puzzle, roaming);
  const atLarge = berths.sumByKind(roaming);
  const smallest = atLarge.findLastIndex((ships) => ships > Math.min(AT_LARGE, Math.max(...atLarge) / 2));
  // Under `close` a miss clears five squares, and lattices of single squares mean nothing.
  if (smallest < 0 || rules.close) return leads.map((lead, cell) => lead + finds[cell]);

  const { onLattice, relief } = patternFor(puzzle, roaming, smallest);
  const bonus = TUNING.lattice[berths.sizes[smallest] > 2 ? 1 : 0];
  const finishing = leads.some((lead, cell) => lead > LEAD && evidence.hitAt[cell] === 0);
  return leads.map((lead, cell) => {
    if (lead + finds[cell] > CERTAIN) return 10;
    const search = finds[cell] * (1 + bonus * onLattice[cell]) * (1 + TUNING.relief * (relief[cell] - 1));
    return finishing
      ? lead + TUNING.discovery * search + TUNING.usefulMiss * onLattice[cell] * Math.min(1, 5 * lead)
      : lead + search;
  });
}
