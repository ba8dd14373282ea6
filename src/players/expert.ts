import { promptFleet } from "../game/board/placement.ts";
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
import type { Strategy, View } from "./strategy.ts";
import TUNINGS from "./tuning.json" with { type: "json" };

/** What it goes by in one game. */
interface Briefing {
  readonly knowledge: Knowledge;
  /** By placement. None, for a uniform fleet. */
  readonly weights?: Float64Array;
}

/** Aims and hides by what it has learned of each opponent. */
export class Expert implements Strategy {
  private readonly models = new Map<string, OpponentModel>();
  /** A game has one view throughout. */
  private readonly briefings = new WeakMap<View, Briefing>();
  private hidden: PastGame["ours"];

  constructor(private readonly tuning?: Tuning) {}

  aim(view: View, random: RandomSource): Square {
    if (isTooLargeToWeigh(view.rules)) return roughShot(view, random);
    const { knowledge, weights } = this.briefingFor(view);
    const found = estimateFor(view, random, (puzzle) => withTouching(weights, knowledge, puzzle));
    const { close, gap } = view.rules;
    const tuning = this.tuning ?? TUNINGS[close ? "close" : gap === "none" ? "plain" : "gap"];
    return bestSquare(view, found.puzzle, scoresOf(found, tuning), random);
  }

  place(view: View, random: RandomSource): Ship[] {
    if (isTooLargeToWeigh(view.rules)) return promptFleet(view.rules, random);
    const { hiding, risk } = this.briefingFor(view).knowledge;
    const way = wayNamed(hiding);
    this.hidden = { way, ships: hiddenFleet(view.rules, way, parseLevels(risk), random) };
    return [...this.hidden.ships];
  }

  /** Not from people: their games must resume as they would have gone on, so all that it knows of them is in the log. */
  learn(view: View): void {
    if (view.enemy.agent !== "human" && !isTooLargeToWeigh(view.rules))
      this.modelOf(view).learn({ ...view, ours: this.hidden });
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
