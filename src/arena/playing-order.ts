/** Which job plays which games, and how long its agents live. */
import { isSolo } from "../game/turns.ts";
import type { Plan, Schedule } from "./schedule.ts";

/** The most bot processes that one job keeps running. */
export const MOST_BOTS_A_JOB = 4;
/** Solo games that a bot plays in a row, when the sequential test needs everyone at about the same round. */
const SOLO_ROUNDS_IN_A_ROW = 50;

/**
 * Whether agents are started afresh for each pairing, and not kept for the whole run. Besides bounding the processes,
 * that keeps a dealt fleet from being met twice, and makes a contest's pairing the same whenever it is played.
 */
export function restartsPerPairing({ entrants, rules, sameFleets }: Plan): boolean {
  if (entrants.filter(({ program }) => typeof program === "object").length > MOST_BOTS_A_JOB) return true;
  return !isSolo(rules) && (sameFleets || entrants.some(({ listed }) => listed));
}

/** Gives a job up to `most` games, by their indices, or none when it is done. */
export type GameQueue = (job: number, most: number) => number[];

/** `isWanted` is asked about a game just before a job gets it. */
export function queueOf(schedule: Schedule, jobs: number, isWanted: (index: number) => boolean): GameQueue {
  const series = seriesOf(schedule);
  // A pairing stays with one job, so that a bot can learn from all of it, unless that would leave a job idle.
  const shares = !restartsPerPairing(schedule.plan) || schedule.pairings.length < jobs;
  const current: (Iterator<number> | undefined)[] = [];
  return (job, most) => {
    const slot = shares ? 0 : job;
    const games: number[] = [];
    while (games.length < most) {
      const next = current[slot]?.next();
      if (next && !next.done) {
        if (isWanted(next.value)) games.push(next.value);
        continue;
      }
      if (games.length > 0) break;
      current[slot] = series.next().value;
      if (!current[slot]) break;
    }
    return games;
  };
}

/** Each series is played by the same agents, in order. */
function* seriesOf({ plan, pairings, length }: Schedule): Generator<Iterator<number>, undefined> {
  if (!restartsPerPairing(plan)) {
    yield range(0, length, 1);
    return;
  }
  // Pairings with the same sum have no entrant in common, so everyone has some games early on.
  const turn = (at: number): number => (pairings[at][0] + (pairings[at][1] ?? 0)) % plan.entrants.length;
  const order = [...pairings.keys()].sort((a, b) => turn(a) - turn(b));
  const stretch = plan.untilSure && isSolo(plan.rules) ? SOLO_ROUNDS_IN_A_ROW * pairings.length : length;
  for (let from = 0; from < length; from += stretch) {
    for (const at of order) yield range(from + at, Math.min(length, from + stretch), pairings.length);
  }
}

function* range(from: number, limit: number, step: number): Generator<number> {
  for (let number = from; number < limit; number += step) yield number;
}

/**
 * Puts finished games back into the order of the schedule. A sequential test takes them round by round, so that where it
 * stops does not depend on which job was quicker, or on which games were short.
 */
export class ReorderBuffer<Game extends { readonly index: number }> {
  private readonly waiting = new Map<number, Game>();
  /** The index that is due next in each series: one for each pairing of duels, and one for all solo games. */
  private readonly due: number[];

  /** `isWanted` must never change its answer for a game from false to true. */
  constructor(
    private readonly schedule: Schedule,
    private readonly isWanted: (index: number) => boolean,
  ) {
    this.due = isSolo(schedule.plan.rules) ? [0] : [...schedule.pairings.keys()];
  }

  /** Takes a finished game, and yields all that are now next in order. Games that are no longer wanted are dropped. */
  *release(game: Game): Generator<Game> {
    const { due, waiting } = this;
    const series = game.index % due.length;
    if (game.index >= due[series]) waiting.set(game.index, game);
    for (; due[series] < this.schedule.length; due[series] += due.length) {
      const next = waiting.get(due[series]);
      waiting.delete(due[series]);
      if (!this.isWanted(due[series])) continue;
      if (!next) return;
      yield next;
    }
  }
}
