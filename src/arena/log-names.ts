/**
 * The two ways in which a run names its logs. Agents without names are numbered straight through the round robin:
 * `0000007-hunt-v-expert.jsonl`. Any other game is named by its round and its entrants alone, so that entrants can
 * come and go: `round003-Ada-v-Bo.jsonl`.
 */
import { randomFor } from "../game/random-source.ts";
import { withoutRepeatNumber } from "./entrants/names.ts";

export const MOST_GAMES = 9_999_999;

/** What a file's name says. It has an `index` or a `round`, each counted from 0. */
export type LogName = {
  /** Of p1, and in a duel of p2. */
  readonly labels: readonly string[];
  readonly dealt: boolean;
} & ({ readonly index: number } | { readonly round: number });

export function formatLogName(log: LogName): string {
  const [number, labels] =
    "index" in log
      ? [String(log.index + 1).padStart(7, "0"), log.labels.map(withoutRepeatNumber)]
      : [`round${String(log.round + 1).padStart(3, "0")}`, log.labels];
  return `${number}-${labels.join("-v-")}${log.dealt ? "-dealt" : ""}.jsonl`;
}

/** Undefined for a name that no run would write. */
export function parseLogName(file: string): LogName | undefined {
  const [name, index, round, players, dealt] =
    /^(?:(\d{7})|round(\d{3,7}))-([\p{L}\p{M}\p{N}_.+-]+?)(-dealt)?\.jsonl$/u.exec(file.normalize()) ?? [];
  if (!name || !Number(index ?? round)) return undefined;
  const number = index ? { index: Number(index) - 1 } : { round: Number(round) - 1 };
  const log = { ...number, labels: players.split("-v-"), dealt: !!dealt };
  return log.labels.length <= 2 && formatLogName(log) === name ? log : undefined;
}

/** A numbered game's place in a round robin of `size`: its round, and who plays. */
export function numberedGame(
  index: number,
  size: number,
  solo: boolean,
): { round: number; places: number[] } {
  const pairings = solo ? size : (size * (size - 1)) / 2;
  let [one, rest] = [0, index % pairings];
  for (; !solo && rest >= size - 1 - one; one++) rest -= size - 1 - one;
  return { round: Math.floor(index / pairings), places: solo ? [rest] : [one, one + 1 + rest] };
}

/** The inverse of `numberedGame`. */
export function numberOf(round: number, [one, other]: readonly number[], size: number): number {
  if (other === undefined) return round * size + one;
  return (round * size * (size - 1) + one * (2 * size - one - 1)) / 2 + other - one - 1;
}

/** A log's round and entrants, in a plan that numbers the logs of these labels. */
export function placeOf(
  log: LogName,
  numbered: readonly string[],
): { round: number; labels: readonly string[] } {
  if (!("index" in log)) return log;
  // The plan has no such game, but the labels must still be those of the seats.
  if (numbered.length < log.labels.length) return { round: 0, labels: log.labels };
  const { round, places } = numberedGame(log.index, numbered.length, log.labels.length === 1);
  return { round, labels: places.map((place) => numbered[place]) };
}

/** The pairings, each two labels joined by a space, in which p1 comes later in `labels` than p2. */
export function turnedPairs(labels: readonly string[], pairings: ReadonlySet<string>): string[] {
  return labels
    .flatMap((one, place) => labels.slice(place + 1).map((other) => `${other} ${one}`))
    .filter((pairing) => pairings.has(pairing));
}

/** The first move alternates. Between named entrants, round one's is drawn at random, so that no name has an advantage. */
export function firstMoverOf(log: LogName, round: number): "p1" | "p2" {
  if (log.labels.length === 1) return "p1";
  const coin = "index" in log ? 0 : randomFor("first", ...log.labels).below(2);
  return (round + coin) % 2 === 0 ? "p1" : "p2";
}
