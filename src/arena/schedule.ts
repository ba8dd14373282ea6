import { createHash } from "node:crypto";
import { isOpponent } from "../agents/roster.ts";
import { chanceFor } from "../core/chance.ts";
import type { Player, Rules, Ship } from "../core/events.ts";
import { randomFleet } from "../core/placement.ts";

/** All that decides a run's games. Plain data, so that it can be handed to a worker. */
export interface Plan {
  /** As named on the command line. */
  readonly agents: readonly string[];
  readonly rules: Rules;
  /** Games for each pairing. */
  readonly games: number;
  /** The first round's seed. Each later round's is one more, so any log tells what it was. */
  readonly seed: number;
  readonly sameFleets: boolean;
  readonly timeout?: number;
  readonly out?: string;
}

/** Who sits as p1 and as p2, by their place in the plan. Under `solo`, p2 is only a fleet. */
export type Pairing = readonly [p1: number, p2?: number];

export interface Fixture {
  /** In playing order, from 0. */
  readonly index: number;
  readonly round: number;
  readonly pairing: Pairing;
  readonly first: Player;
  readonly seed: number;
  /** Its log's name. */
  readonly name: string;
}

export const MOST_GAMES = 9_999_999;
export const LOG_NAME = /^(\d{7})-.*\.jsonl$/;

/** The games of a run, in rounds: every pairing plays once before any plays again. */
export class Schedule {
  readonly pairings: readonly Pairing[];
  readonly length: number;
  private readonly slugs: readonly string[];

  constructor(readonly plan: Plan) {
    const places = [...plan.agents.keys()];
    this.pairings = places.flatMap((one): Pairing[] =>
      plan.rules.turns === "solo" ? [[one]] : places.slice(one + 1).map((other) => [one, other]),
    );
    this.length = this.pairings.length * plan.games;
    // A digest tells bots apart, and keeps the command itself out of the name.
    this.slugs = plan.agents.map((agent) =>
      isOpponent(agent) ? agent : `bot-${createHash("sha256").update(agent).digest("hex").slice(0, 6)}`,
    );
  }

  at(index: number): Fixture {
    const round = Math.floor(index / this.pairings.length);
    const pairing = this.pairings[index % this.pairings.length];
    const first = pairing.length === 2 && round % 2 === 1 ? "p2" : "p1";
    const players = pairing.map((place) => this.slugs[place as number]).join("-v-");
    const name = `${String(index + 1).padStart(7, "0")}-${players}${this.plan.sameFleets ? "-dealt" : ""}.jsonl`;
    return { index, round, pairing, first, seed: this.plan.seed + round, name };
  }

  /** Two rounds share two fleets, which change hands with the first move: so everyone faces each of them. */
  fleetsFor({ round, pairing, first }: Fixture): Record<Player, Ship[]> | undefined {
    const { rules, seed, sameFleets } = this.plan;
    if (!sameFleets) return undefined;
    const deal = (player: Player): Ship[] =>
      randomFleet(
        rules,
        chanceFor(seed, "deal", pairing.length === 2 ? round >> 1 : round, player === first ? 0 : 1),
      );
    return { p1: deal("p1"), p2: deal("p2") };
  }
}
