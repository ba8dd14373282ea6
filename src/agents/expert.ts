import type { Ship } from "../core/events.ts";
import type { RandomSource } from "../core/random-source.ts";
import { placingKey } from "../core/rule-fields.ts";
import type { Square } from "../core/square.ts";
import { densityOf } from "../odds/estimate.ts";
import type { Placements } from "../odds/placements.ts";
import type { Puzzle } from "../odds/puzzle.ts";
import { bestSquare, detection, estimateFor, type PuzzleEstimate } from "./aiming.ts";
import { peoplesWeights } from "./habits.ts";
import { hiddenFleet } from "./hiding.ts";
import { OpponentModel } from "./opponent-model.ts";
import { patternFor } from "./search-pattern.ts";
import type { Strategy, View } from "./strategy.ts";

/** Fitted to the mean shots on hasbro. */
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
/** A kind of ship is searched for while this many of it are expected to be undetected. */
const LEAST_UNDETECTED = 0.3;

/** The odds, bent towards the shots that leave the cheapest search behind. */
export class Expert implements Strategy {
  private readonly models = new Map<string, OpponentModel>();
  private readonly people = new WeakMap<Placements, Float64Array>();

  aim(view: View, random: RandomSource): Square {
    const found = estimateFor(view, random, (puzzle) =>
      view.enemy.agent === "human" ? this.peoplesWeights(puzzle) : this.modelOf(view).priorIn(puzzle),
    );
    return bestSquare(view, found.puzzle, scoresOf(found), random);
  }

  place(view: View, random: RandomSource): Ship[] {
    const { exposure, games } = this.modelOf(view);
    return hiddenFleet(view.rules, exposure, games, random);
  }

  /** Not from people: their games must resume as they would have gone on, and a memory does not outlive its process. */
  learn(view: View): void {
    if (view.enemy.agent !== "human") this.modelOf(view).learn(view);
  }

  private modelOf({ enemy, rules }: View): OpponentModel {
    const key = [enemy.name, placingKey(rules)].join();
    const model = this.models.get(key) ?? new OpponentModel(rules);
    this.models.set(key, model);
    return model;
  }

  private peoplesWeights({ placements }: Puzzle): Float64Array {
    const weights = this.people.get(placements) ?? peoplesWeights(placements);
    this.people.set(placements, weights);
    return weights;
  }
}

function scoresOf({ puzzle, detected, undetected }: PuzzleEstimate): Float64Array {
  const { placements, rules, evidence } = puzzle;
  const leads = densityOf(puzzle, detected);
  const finds = detection(puzzle, undetected);
  const undetectedByKind = placements.sumByKind(undetected);
  const smallest = undetectedByKind.findLastIndex(
    (ships) => ships > Math.min(LEAST_UNDETECTED, Math.max(...undetectedByKind) / 2),
  );
  // Under `close` a miss clears five squares, and lattices of single squares mean nothing.
  if (smallest < 0 || rules.close) return leads.map((lead, cell) => lead + finds[cell]);

  const { onLattice, relief } = patternFor(puzzle, undetected, smallest);
  const bonus = TUNING.lattice[placements.sizes[smallest] > 2 ? 1 : 0];
  const finishing = leads.some((lead, cell) => lead > LEAD && evidence.hitAt[cell] === 0);
  return leads.map((lead, cell) => {
    if (lead + finds[cell] > CERTAIN) return 10;
    const search = finds[cell] * (1 + bonus * onLattice[cell]) * (1 + TUNING.relief * (relief[cell] - 1));
    return finishing
      ? lead + TUNING.discovery * search + TUNING.usefulMiss * onLattice[cell] * Math.min(1, 5 * lead)
      : lead + search;
  });
}
