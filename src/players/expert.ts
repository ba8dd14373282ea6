import { quickRandomFleet } from "../game/board/placement.ts";
import type { Square } from "../game/board/square.ts";
import type { Knowledge, Ship } from "../game/events.ts";
import type { RandomSource } from "../game/random-source.ts";
import { placingKey } from "../game/rule-fields.ts";
import { Placements } from "../odds/placements.ts";
import { bestSquare, estimateFor } from "./aiming.ts";
import { parseLevels, weightsIn, withTouching } from "./knowledge.ts";
import { peoplesWeights } from "./learning/habits.ts";
import { hiddenFleet, wayNamed } from "./learning/hiding.ts";
import { OpponentModel, type PastGame } from "./learning/opponent-model.ts";
import { isTooLargeToWeigh, roughShot } from "./rough-shot.ts";
import { scoresOf, type Tuning } from "./shot-scores.ts";
import type { ComputerStrategy, View } from "./strategy.ts";
import TUNINGS from "./tuning.json" with { type: "json" };

/** What the expert assumes about the enemy during one game. */
interface Assumptions {
  readonly knowledge: Knowledge;
  /** The weight of each placement, or undefined if all are equally likely. */
  readonly weights?: Float64Array;
}

/** Aims and places its fleet by what it has learned of each opponent. */
export class Expert implements ComputerStrategy {
  private readonly models = new Map<string, OpponentModel>();
  /** A game has one view throughout. */
  private readonly assumptionsByView = new WeakMap<View, Assumptions>();
  private hidden: PastGame["ours"];

  constructor(private readonly tuning?: Tuning) {}

  aim(view: View, random: RandomSource): Square {
    if (isTooLargeToWeigh(view.rules)) return roughShot(view, random);
    const { knowledge, weights } = this.assumptionsFor(view);
    const found = estimateFor(view, random, (puzzle) => withTouching(weights, knowledge, puzzle));
    const { close, gap } = view.rules;
    const tuning = this.tuning ?? TUNINGS[close ? "close" : gap === "none" ? "plain" : "gap"];
    return bestSquare(view, found.puzzle, scoresOf(found, tuning), random);
  }

  place(view: View, random: RandomSource): Ship[] {
    if (isTooLargeToWeigh(view.rules)) return quickRandomFleet(view.rules, random);
    const { hiding, risk } = this.assumptionsFor(view).knowledge;
    const way = wayNamed(hiding);
    this.hidden = { way, ships: hiddenFleet(view.rules, way, parseLevels(risk), random) };
    return [...this.hidden.ships];
  }

  /** It learns here only from programs. What it knows of a person is in the log, so that a resumed game plays the same. */
  learn(view: View): void {
    if (view.enemy.agent !== "human" && !isTooLargeToWeigh(view.rules))
      this.modelOf(view).learn({ ...view, ours: this.hidden });
    this.hidden = undefined;
  }

  private assumptionsFor(view: View): Assumptions {
    let assumptions = this.assumptionsByView.get(view);
    if (!assumptions) {
      const placements = Placements.of(view.rules);
      const isPerson = view.enemy.agent === "human";
      const knowledge = (isPerson && view.knowledge) || this.modelOf(view).knowledge();
      const defaultWeights = isPerson ? peoplesWeights : undefined;
      assumptions = { knowledge, weights: weightsIn(knowledge, placements) ?? defaultWeights?.(placements) };
      this.assumptionsByView.set(view, assumptions);
    }
    return assumptions;
  }

  private modelOf({ enemy, rules }: View): OpponentModel {
    const key = [enemy.agent, enemy.name, placingKey(rules)].join();
    const model = this.models.get(key) ?? new OpponentModel(rules, enemy.agent === "human");
    this.models.set(key, model);
    return model;
  }
}
