import type { Knowledge, Ship } from "../core/events.ts";
import type { RandomSource } from "../core/random-source.ts";
import { placingKey } from "../core/rule-fields.ts";
import type { Square } from "../core/square.ts";
import { densityOf } from "../odds/estimate.ts";
import { Placements } from "../odds/placements.ts";
import { bestSquare, detection, estimateFor, type PuzzleEstimate } from "./aiming.ts";
import { peoplesWeights } from "./habits.ts";
import { hiddenFleet, wayNamed } from "./hiding.ts";
import { parseLevels, weightsIn, withTouching } from "./knowledge.ts";
import { OpponentModel, type PastGame } from "./opponent-model.ts";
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

/** What it goes by in one game. */
interface Briefing {
  readonly knowledge: Knowledge;
  /** By placement. None, for a uniform fleet. */
  readonly weights?: Float64Array;
}

/** The odds, by what it has learned of this opponent, and bent towards the shots that leave the cheapest search behind. */
export class Expert implements Strategy {
  private readonly models = new Map<string, OpponentModel>();
  /** A game has one view throughout. */
  private readonly briefings = new WeakMap<View, Briefing>();
  private hidden: PastGame["ours"];

  aim(view: View, random: RandomSource): Square {
    const { knowledge, weights } = this.briefingFor(view);
    const found = estimateFor(view, random, (puzzle) => withTouching(weights, knowledge, puzzle));
    return bestSquare(view, found.puzzle, scoresOf(found), random);
  }

  place(view: View, random: RandomSource): Ship[] {
    const { hiding, risk } = this.briefingFor(view).knowledge;
    const way = wayNamed(hiding);
    this.hidden = { way, ships: hiddenFleet(view.rules, way, parseLevels(risk), random) };
    return [...this.hidden.ships];
  }

  /** Not from people: their games must resume as they would have gone on, so all that it knows of them is in the log. */
  learn(view: View): void {
    if (view.enemy.agent !== "human") this.modelOf(view).learn({ ...view, ours: this.hidden });
    this.hidden = undefined;
  }

  private briefingFor(view: View): Briefing {
    let briefing = this.briefings.get(view);
    if (!briefing) {
      const placements = Placements.of(view.rules);
      const isPerson = view.enemy.agent === "human";
      const knowledge = (isPerson && view.knowledge) || this.modelOf(view).knowledge();
      const stranger = isPerson ? peoplesWeights : undefined;
      briefing = { knowledge, weights: weightsIn(knowledge, placements) ?? stranger?.(placements) };
      this.briefings.set(view, briefing);
    }
    return briefing;
  }

  private modelOf({ enemy, rules }: View): OpponentModel {
    const key = [enemy.agent, enemy.name, placingKey(rules)].join();
    const model = this.models.get(key) ?? new OpponentModel(rules, enemy.agent === "human");
    this.models.set(key, model);
    return model;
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
