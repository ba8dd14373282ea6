import { randomFleet } from "../game/board/placement.ts";
import type { Player, Rules, Ship } from "../game/events.ts";
import { randomFor } from "../game/random-source.ts";
import { isSolo } from "../game/turns.ts";
import type { Entrant } from "./entrants/entrants.ts";
import {
  firstMoverOf,
  formatLogName,
  gameSeedOf,
  type LogName,
  numberedGame,
  numberOf,
} from "./log-names.ts";

/** All that decides a run's games. Plain data, so that it can be handed to a worker. */
export interface Plan {
  readonly entrants: readonly Entrant[];
  readonly rules: Rules;
  /** Games for each pairing. */
  readonly games: number;
  /** Each game's seed follows from it. */
  readonly seed: number;
  readonly sameFleets: boolean;
  /** Only the first entrant meets the others. */
  readonly gauntlet?: boolean;
  /** Comparisons are judged by the sequential test. */
  readonly untilSure?: boolean;
  /** The labels of the round robin whose logs are numbered, with "" for a place that no one has. */
  readonly numbered: readonly string[];
  /** Pairs of labels, joined by a space, that the folder's logs seat against the order of `entrants`. */
  readonly turned?: readonly string[];
  /** The labels of those whose logs are first taken out of the folder. */
  readonly setAside?: readonly string[];
  readonly timeout?: number;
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
  readonly seed: number;
  readonly log: LogName;
  /** Its log's name. */
  readonly name: string;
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
    const { seed, sameFleets: dealt, numbered } = this.plan;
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
      seed: gameSeedOf(seed, log, round, places?.[1] === 1),
      log,
      name: formatLogName(log),
    };
  }

  /** The index of the game that a log is of. -1 for a pairing that the run does not have. */
  indexOf(log: LogName): number {
    const { numbered, rules } = this.plan;
    const { round } = "index" in log ? numberedGame(log.index, numbered.length, isSolo(rules)) : log;
    const labels = this.labelsIn(log).join();
    const at = this.pairings.findIndex((pairing) => this.labelsOf(pairing).join() === labels);
    return at < 0 ? at : round * this.pairings.length + at;
  }

  /** Those who played in a log, with the numbers of repeats that a numbered name leaves out. */
  labelsIn(log: LogName): readonly string[] {
    const { numbered, rules } = this.plan;
    if (!("index" in log)) return log.labels;
    return numberedGame(log.index, numbered.length, isSolo(rules)).places.map((place) => numbered[place]);
  }

  pairingAt(index: number): Pairing {
    return this.pairings[index % this.pairings.length];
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

  private labelsOf(pairing: Pairing): string[] {
    return pairing.map((place) => this.plan.entrants[place].label);
  }

  private numberedPlaces(pairing: Pairing): number[] | undefined {
    const places = this.labelsOf(pairing).map((label) => this.plan.numbered.indexOf(label));
    return places.includes(-1) ? undefined : places;
  }
}
