/** What run a folder holds, worked out from the names and the first lines of its logs. */
import { join } from "node:path";
import { type GameStarted, PLAYERS, type Rules } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { differences } from "../game/rules.ts";
import { isSolo } from "../game/turns.ts";
import { withoutRepeatNumber, withRepeatsNumbered } from "./entrants/names.ts";
import { anotherRun, logsIn, startOf, UNTIL_SURE_NOTE } from "./folder.ts";
import { firstMoverOf, type LogName, numberedGame, runSeedOf } from "./log-names.ts";

export interface Survey {
  /** One of the logs, for a message. */
  readonly path: string;
  readonly rules: Rules;
  readonly seed: number;
  readonly sameFleets: boolean;
  readonly rounds: number;
  /** Whether its last round was played for a sequential test. */
  readonly untilSure: boolean;
  /** As in a `Plan`. */
  readonly numbered: readonly string[];
  /** The labels of p1 and p2 in each pairing that has a log, joined by a space. */
  readonly pairings: ReadonlySet<string>;
  /** The names that entrants have played under, by label. */
  readonly names: ReadonlyMap<string, string>;
}

type Terms = Pick<Survey, "rules" | "sameFleets">;

/** What a command expects, which settles what a few logs leave open. */
export interface Expected {
  readonly seed?: number;
  readonly numbered?: readonly string[];
}

/** The largest numbered round robin that is recognised without its command. */
const MOST_NUMBERED = 100;

/** Where a log stands in a run, and the seed of that run. Only a numbered one has places. */
interface Reading {
  readonly round: number;
  readonly places: readonly number[];
  readonly seed: number;
}

/** Nothing, if the log cannot be of a run whose numbered round robin has this size. */
function readingOf(log: LogName, { seed, first }: GameStarted, size: number): Reading | undefined {
  if (seed === undefined || ("index" in log && size < log.labels.length)) return undefined;
  const { round, places } =
    "index" in log
      ? numberedGame(log.index, size, log.labels.length === 1)
      : { round: log.round, places: [] };
  return first === firstMoverOf(log, round)
    ? { round, places, seed: runSeedOf(seed, log, round) }
    : undefined;
}

/** A number does not say how many agents took part, so each count is tried for as long as the logs bear it out. */
class Guess {
  seed?: number;
  rounds = 0;
  untilSure = false;
  readonly labels: string[];
  readonly pairings = new Map<string, readonly number[]>();

  constructor(size: number) {
    this.labels = new Array<string>(size).fill("");
  }

  /** `reading` is for a log that is named by its round, which is the same under every guess. */
  takes(log: LogName, start: GameStarted, reading = readingOf(log, start, this.labels.length)): boolean {
    if (!reading) return false;
    const { round, places, seed } = reading;
    this.seed ??= seed;
    for (const [seat, place] of places.entries()) this.labels[place] ||= log.labels[seat];
    if (places.length > 0) this.pairings.set(places.join(), places);
    if (round >= this.rounds) [this.rounds, this.untilSure] = [round + 1, false];
    if (round + 1 === this.rounds) this.untilSure ||= start.note === UNTIL_SURE_NOTE;
    return seed === this.seed && places.every((place, seat) => this.labels[place] === log.labels[seat]);
  }

  get numbered(): string[] {
    return withRepeatsNumbered(this.labels).map((label, place) => this.labels[place] && label);
  }

  /** Whether the numbered logs could be of this round robin. */
  fits(numbered: readonly string[]): boolean {
    const isOwn = (label: string, place: number): boolean =>
      !label || label === withoutRepeatNumber(numbered[place]);
    return numbered.length === this.labels.length && this.labels.every(isOwn);
  }
}

/** Nothing, for a folder without logs. Logs of more than one run are refused. Nothing is changed. */
export function surveyOf(folder: string, expected: Expected = {}): Survey | undefined {
  const sizes = Math.max(MOST_NUMBERED, expected.numbered?.length ?? 0);
  let guesses = Array.from({ length: sizes + 1 }, (_, size) => new Guess(size));
  let first: Pick<Survey, "path" | "rules" | "sameFleets"> | undefined;
  const [pairings, names] = [new Set<string>(), new Map<string, string>()];

  for (const { file, log } of logsIn(folder)) {
    const path = join(folder, file);
    const start = startOf(path);
    if (!start) continue;
    first ??= { path, rules: start.rules, sameFleets: log.dealt };
    const reading = "round" in log ? readingOf(log, start, 0) : undefined;
    guesses = guesses.filter((guess) => guess.takes(log, start, reading));
    const isAlike =
      isOfRun(first, { rules: start.rules, sameFleets: log.dealt }) &&
      isSolo(start.rules) === (log.labels.length === 1);
    if (!isAlike || guesses.length === 0)
      throw path === first.path ? anotherRun(path) : mixed(first.path, path);
    if ("round" in log) pairings.add(log.labels.join(" "));
    for (const [seat, label] of log.labels.entries()) names.set(label, start.players[PLAYERS[seat]].name);
  }
  if (!first) return undefined;

  const byRound = [...pairings].map((pairing) => pairing.split(" "));
  const twice = byRound.find((labels) => labels.length > 1 && pairings.has(labels.toReversed().join(" ")));
  // No pairing has logs of both kinds.
  const allows = (numbered: readonly string[]): boolean =>
    !byRound.some((labels) => labels.every((label) => numbered.includes(label)));
  const seeded = guesses.filter(({ seed }) => seed === (expected.seed ?? seed));
  if (seeded.length === 0) throw anotherRun(first.path);
  const own = expected.numbered && allows(expected.numbered) ? expected.numbered : undefined;
  const fitting = own && seeded.find((each) => each.pairings.size > 0 && each.fits(own));
  const guess = fitting ?? seeded.find(({ numbered }) => allows(numbered));
  if (!guess || twice)
    throw new Refusal(
      "unwritable",
      `${folder} has two sets of logs for one pairing, from runs with other agents or another order: move one run's logs away`,
    );
  const numbered = own && fitting ? own : guess.numbered;
  for (const places of guess.pairings.values())
    pairings.add(places.map((place) => numbered[place]).join(" "));
  const { rounds, untilSure } = guess;
  return { ...first, seed: guess.seed as number, rounds, untilSure, numbered, pairings, names };
}

export function isOfRun(survey: Terms, { rules, sameFleets }: Terms): boolean {
  return survey.sameFleets === sameFleets && differences(survey.rules, rules).length === 0;
}

function mixed(one: string, other: string): Refusal {
  return new Refusal(
    "unwritable",
    `${one} and ${other} are from runs with other agents, rules or seeds: move one run's logs away, or choose another --out`,
  );
}

/** Everyone who has a log, in the order of the command, as far as their seats show it. */
export function labelsIn({ pairings, numbered }: Survey): string[] {
  const timesSecond = new Map<string, number>();
  for (const pairing of pairings) {
    for (const [seat, label] of pairing.split(" ").entries())
      timesSecond.set(label, (timesSecond.get(label) ?? 0) + seat);
  }
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  const rank = (label: string): number =>
    numbered.includes(label) ? numbered.indexOf(label) : numbered.length;
  return [...timesSecond]
    .sort(([a, ofA], [b, ofB]) => ofA - ofB || rank(a) - rank(b) || byName(a, b))
    .map(([label]) => label);
}
