/**
 * Works out the plan of a folder that has only logs: one that version 1.1 or earlier wrote, or one into which the
 * logs of shards were copied. This is the only place where a plan is guessed.
 */

import { type GameStarted, PLAYERS } from "../game/events.ts";
import { drawSeed, randomFor } from "../game/random-source.ts";
import { isOpponent } from "../players/roster.ts";
import { byName, isUnnamedBot, withoutRepeatNumber, withRepeatsNumbered } from "./entrants/names.ts";
import { mixedRunsRefusal, otherRunRefusal, type SavedLog } from "./folder.ts";
import { firstMoverOf, type LogName, numberedGame, placeOf, turnedPairs } from "./log-names.ts";
import type { StoredPlan } from "./plan-file.ts";

const UNTIL_SURE_NOTE = "played until sure";
const MOST_NUMBERED = 100;
const SEEDS = 2 ** 52;

/** `expected` are the labels of the command's round robin, which are used if the logs alone are ambiguous. */
export function planFromLogs(
  logs: readonly SavedLog[],
  expected: readonly string[] = [],
): StoredPlan | undefined {
  if (logs.length === 0) return undefined;
  const numbered = numberedIn(logs, expected);
  const names = new Map<string, string>();
  const pairings = new Set<string>();
  for (const { log, start } of logs) {
    const { labels } = placeOf(log, numbered);
    pairings.add(labels.join(" "));
    for (const [seat, label] of labels.entries()) names.set(label, start.players[PLAYERS[seat]].name);
  }
  const labels = inOrderOfEntry([...names.keys()], [...pairings], numbered);
  const hasName = (label: string): boolean => !isUnnamedBot(label) && !isOpponent(withoutRepeatNumber(label));
  const old = logs.find(({ start }) => !start.arena);
  return {
    id: logs.find(({ start }) => start.arena)?.start.arena?.run ?? "",
    seed: "",
    oldSeed: old && oldSeedOf(old.log, old.start, placeOf(old.log, numbered).round),
    rules: logs[0].start.rules,
    sameFleets: logs[0].log.dealt,
    gauntlet: labels.length > 2 && [...pairings].every((pairing) => pairing.startsWith(`${labels[0]} `)),
    untilSure: logs.some(({ start }) => start.arena?.untilSure ?? start.note === UNTIL_SURE_NOTE),
    entrants: labels.map((label) => ({ label, name: hasName(label) ? names.get(label) : undefined })),
    numbered,
    turned: turnedPairs(labels, pairings),
    redraws: [],
  };
}

/** The run's seed, which can be worked out from any log of version 1.1 or earlier. */
export function oldSeedOf(log: LogName, { seed = Number.NaN }: GameStarted, round: number): number {
  if ("index" in log) return seed < 0 ? -seed - log.index : seed - round;
  if (log.labels.length === 1) return seed - round;
  return (seed + SEEDS - drawSeed(randomFor("duel", ...log.labels, round))) % SEEDS;
}

/** The run's seed that those versions derived from `--seed`. */
export function oldSeedFrom(given: number): number {
  return drawSeed(randomFor(given, "arena"));
}

/** A log's number does not say how many agents took part. Try each count until no log contradicts it. */
function numberedIn(logs: readonly SavedLog[], expected: readonly string[]): string[] {
  const numbered = logs.filter(({ log }) => "index" in log);
  if (numbered.length === 0) return [];
  if (agreeing(numbered, expected.map(withoutRepeatNumber)) === numbered.length) return [...expected];
  let most = 0;
  for (let size = 1; size <= MOST_NUMBERED; size++) {
    const labels = new Array<string>(size).fill("");
    most = Math.max(most, agreeing(numbered, labels));
    if (most === numbered.length)
      return withRepeatsNumbered(labels).map((label, place) => labels[place] && label);
  }
  throw most > 0
    ? mixedRunsRefusal(numbered[0].path, numbered[most].path)
    : otherRunRefusal(numbered[0].path);
}

/** How many logs, from the first, fit a round robin of these labels. Empty labels are filled in on the way. */
function agreeing(logs: readonly SavedLog[], labels: string[]): number {
  let runSeed: number | undefined;
  const misfit = logs.findIndex(({ log, start }) => {
    if (!("index" in log) || labels.length < log.labels.length) return true;
    const { round, places } = numberedGame(log.index, labels.length, log.labels.length === 1);
    for (const [seat, place] of places.entries()) labels[place] ||= log.labels[seat];
    if (!start.arena) runSeed ??= oldSeedOf(log, start, round);
    const isOfRound = start.arena ? start.arena.round === round : oldSeedOf(log, start, round) === runSeed;
    const isSeated = places.every((place, seat) => labels[place] === log.labels[seat]);
    return !isOfRound || !isSeated || start.first !== firstMoverOf(log, round);
  });
  return misfit < 0 ? logs.length : misfit;
}

/** An entrant that was entered earlier is p2 less often. */
function inOrderOfEntry(
  labels: string[],
  pairings: readonly string[],
  numbered: readonly string[],
): string[] {
  const timesSecond = (label: string): number => pairings.filter((each) => each.endsWith(` ${label}`)).length;
  const rank = (label: string): number => [...numbered, label].indexOf(label);
  return labels.sort((a, b) => timesSecond(a) - timesSecond(b) || rank(a) - rank(b) || byName(a, b));
}
