import { randomFleet } from "../game/board/placement.ts";
import type { GameStarted, Player, Ship } from "../game/events.ts";
import { randomFor } from "../game/random-source.ts";
import { isSolo } from "../game/turns.ts";
import type { BotVersion } from "./bot-version.ts";
import type { Entrant } from "./entrants/entrants.ts";
import { firstMoverOf, formatLogName, type LogName, numberOf, placeOf } from "./log-names.ts";
import type { StoredPlan } from "./plan-file.ts";
import { digestOf, seedFor } from "./seeds.ts";

export interface PlannedEntrant extends Entrant, BotVersion {
  /** The part of it, such as a file, that has changed since it played its logs. */
  readonly changed?: string;
}

/** What the plan file holds, and what this command adds to it. Plain data, so that it can be handed to a worker. */
export interface Plan extends StoredPlan {
  readonly entrants: PlannedEntrant[];
  /** Games for each pairing. */
  readonly games: number;
  /** A comparison's games end once the sequential test has decided it. */
  readonly stopsWhenSure?: boolean;
  /** The folder has games between entrants who do not meet in this command's gauntlet. */
  readonly hasOtherPairs?: boolean;
  /** The labels of those whose logs are first taken out of the folder. */
  readonly setAside?: readonly string[];
  /** Every shot is graded, which is slow. */
  readonly regret?: boolean;
  /** For a report: nothing is started or written. */
  readonly readOnly?: boolean;
  readonly out?: string;
}

/** Who plays as p1 and as p2, by their place in the plan. Under `solo` it is only p1. */
export type Pairing = readonly number[];

export interface ScheduledGame {
  /** Its place in the run, from 0. */
  readonly index: number;
  readonly round: number;
  readonly pairing: Pairing;
  readonly first: Player;
  readonly log: LogName;
  /** Its log's name. */
  readonly name: string;
  /** If it is played again because its log was damaged, where that log has gone. */
  readonly replaces?: string;
}

/** The entrants that are compared, by their places. */
export function pairsOf({ entrants, gauntlet }: Pick<Plan, "entrants" | "gauntlet">): [number, number][] {
  const places = [...entrants.keys()];
  return (gauntlet ? [0] : places).flatMap((one) =>
    places.slice(one + 1).map((other): [number, number] => [one, other]),
  );
}

/** The games of a run, numbered in rounds: a round has one game of every pairing. */
export class Schedule {
  readonly pairings: readonly Pairing[];
  readonly length: number;

  constructor(readonly plan: Plan) {
    const turned = new Set(plan.turned);
    this.pairings = isSolo(plan.rules)
      ? plan.entrants.map((_, place) => [place])
      : pairsOf(plan).map((pair) => {
          const other = pair.toReversed();
          const [p1, p2] = this.numberedPlaces(pair) ?? [];
          return p1 > p2 || turned.has(this.labelsOf(other).join(" ")) ? other : pair;
        });
    this.length = this.pairings.length * plan.games;
  }

  at(index: number): ScheduledGame {
    const { sameFleets: dealt, numbered } = this.plan;
    const round = Math.floor(index / this.pairings.length);
    const pairing = this.pairingAt(index);
    const [labels, places] = [this.labelsOf(pairing), this.numberedPlaces(pairing)];
    const log = {
      labels,
      dealt,
      ...(places ? { index: numberOf(round, places, numbered.length) } : { round }),
    };
    return {
      index,
      round,
      pairing,
      first: firstMoverOf(log, round),
      log,
      name: formatLogName(log),
    };
  }

  /** The index of the game that a log is of. -1 for a pairing that the run does not have. */
  indexOf(log: LogName): number {
    const { round, labels } = placeOf(log, this.plan.numbered);
    const at = this.pairings.findIndex((pairing) => this.labelsOf(pairing).join() === labels.join());
    return at < 0 ? at : round * this.pairings.length + at;
  }

  pairingAt(index: number): Pairing {
    return this.pairings[index % this.pairings.length];
  }

  /** What the game's first event says, apart from who sits where. */
  setupOf(game: ScheduledGame): Pick<GameStarted, "rules" | "first" | "seed" | "arena"> {
    const { id: run, seed, rules, entrants, timeout, untilSure } = this.plan;
    const { round, pairing, first, log } = game;
    const versions = pairing.map((place) => entrants[place].version ?? "");
    const hasBot = pairing.some((place) => typeof entrants[place].program === "object");
    return {
      rules,
      first,
      seed: seedFor(seed, "game", this.drawOf(game), round, ...log.labels),
      arena: { run, round, versions, ...(hasBot && { timeout }), untilSure },
    };
  }

  /**
   * The fleets that the referee deals. In a solo round everyone shoots at the same one. With `sameFleets`, two rounds
   * of duels share two fleets, which are swapped along with the first move, so everyone faces each of them.
   */
  fleetsFor(game: ScheduledGame): Partial<Record<Player, Ship[]>> {
    const { rules, seed, sameFleets } = this.plan;
    const deal = (player: Player): Ship[] => {
      const turn = isSolo(rules) ? game.round : game.round >> 1;
      const key = digestOf(seed, "deal", this.drawOf(game), turn, player === game.first);
      return randomFleet(rules, randomFor(key));
    };
    if (sameFleets) return { p1: deal("p1"), p2: deal("p2") };
    return isSolo(rules) ? { p2: deal("p2") } : {};
  }

  /** It changes whenever the game's log is set aside, so a game that is played again has new fleets. */
  private drawOf({ log, replaces = "" }: ScheduledGame): string {
    const last = this.plan.redraws.findLastIndex((labels) =>
      labels.some((label) => log.labels.includes(label)),
    );
    return `${last + 1}${replaces}`;
  }

  private labelsOf(pairing: Pairing): string[] {
    return pairing.map((place) => this.plan.entrants[place].label);
  }

  private numberedPlaces(pairing: Pairing): number[] | undefined {
    const places = this.labelsOf(pairing).map((label) => this.plan.numbered.indexOf(label));
    return places.includes(-1) ? undefined : places;
  }
}

/** Part K of N, counted from 1: every Nth game of a run, from the Kth. */
export type Shard = readonly [part: number, parts: number];

export function isInShard(index: number, [part, parts]: Shard): boolean {
  return index % parts === part - 1;
}

/** How many of a run's first `games` games fall to the shard. */
export function gamesIn(games: number, [part, parts]: Shard): number {
  return Math.ceil(Math.max(0, games - part + 1) / parts);
}

/** Whether a long enough run has a game in both. */
export function overlap(one: Shard, other: Shard): boolean {
  const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));
  return (one[0] - other[0]) % commonDivisor(one[1], other[1]) === 0;
}
