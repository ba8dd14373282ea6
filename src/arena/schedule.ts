import { createHash } from "node:crypto";
import { isOpponent } from "../agents/roster.ts";
import type { Player, Rules, Ship } from "../core/events.ts";
import { randomFleet } from "../core/placement.ts";
import { randomFor } from "../core/random-source.ts";
import { isSolo } from "../core/turns.ts";
import { isInShard, type Shard } from "./shard.ts";

/** All that decides a run's games. Plain data, so that it can be handed to a worker. */
export interface Plan {
  /** As named on the command line. */
  readonly agents: readonly string[];
  readonly rules: Rules;
  /** Games for each pairing. */
  readonly games: number;
  /** Each game's seed follows from it, in such a way that any log tells what it was. */
  readonly seed: number;
  readonly sameFleets: boolean;
  readonly timeout?: number;
  readonly out?: string;
}

/** Who plays as p1 and as p2, by their place in the plan. Under `solo`, p2 is only a fleet. */
export type Pairing = readonly [p1: number, p2?: number];

export interface ScheduledGame {
  /** Its place in the run, from 0. */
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

/** The run's seed, from that of one of its games. It also reads logs in which every duel has its round's seed. */
export function runSeedOf(gameSeed: number, { index, round }: ScheduledGame): number {
  return gameSeed < 0 ? -gameSeed - index : gameSeed - round;
}

/** The games of a run, numbered in rounds: a round has one game of every pairing. */
export class Schedule {
  readonly pairings: readonly Pairing[];
  readonly length: number;
  private readonly fileLabels: readonly string[];

  constructor(readonly plan: Plan) {
    const places = [...plan.agents.keys()];
    this.pairings = places.flatMap((one): Pairing[] =>
      isSolo(plan.rules) ? [[one]] : places.slice(one + 1).map((other) => [one, other]),
    );
    this.length = this.pairings.length * plan.games;
    // A digest tells bots apart, and keeps the command itself out of the name.
    this.fileLabels = plan.agents.map((agent) =>
      isOpponent(agent) ? agent : `bot-${createHash("sha256").update(agent).digest("hex").slice(0, 6)}`,
    );
  }

  at(index: number): ScheduledGame {
    const round = Math.floor(index / this.pairings.length);
    const pairing = this.pairings[index % this.pairings.length];
    const first = pairing.length === 2 && round % 2 === 1 ? "p2" : "p1";
    const players = pairing.map((place) => this.fileLabels[place as number]).join("-v-");
    const name = `${String(index + 1).padStart(7, "0")}-${players}${this.plan.sameFleets ? "-dealt" : ""}.jsonl`;
    // Solo games share their round's seed, and so their target. Duels must not, or a bot would face a fleet that it
    // has held. Counting those downwards keeps them apart from every round's seed.
    const hasRoundSeed = pairing.length === 1 || pairing === this.pairings[0];
    const seed = hasRoundSeed ? this.plan.seed + round : -(this.plan.seed + index);
    return { index, round, pairing, first, seed, name };
  }

  /** Round by round, but for duels with the same fleets: their agents are started afresh for each pairing. */
  *playingOrder(shard: Shard): Generator<number> {
    const { sameFleets, rules } = this.plan;
    const stride = sameFleets && !isSolo(rules) ? this.pairings.length : 1;
    for (let from = 0; from < stride; from++) {
      for (let index = from; index < this.length; index += stride) if (isInShard(index, shard)) yield index;
    }
  }

  /** Two rounds share two fleets, which change hands with the first move: so everyone faces each of them. */
  fleetsFor({ round, pairing, first }: ScheduledGame): Record<Player, Ship[]> | undefined {
    const { rules, seed, sameFleets } = this.plan;
    if (!sameFleets) return undefined;
    const deal = (player: Player): Ship[] =>
      randomFleet(
        rules,
        randomFor(seed, "deal", pairing.length === 2 ? round >> 1 : round, player === first ? 0 : 1),
      );
    return { p1: deal("p1"), p2: deal("p2") };
  }
}
