/**
 * The two ways in which a run names and seeds its logs. Agents without names are numbered straight through the
 * round robin: `0000007-hunt-v-expert.jsonl`. Any other game is known by its round and its entrants alone, so that
 * others can come and go: `round003-Ada-v-Bo.jsonl`. Either way, any one log tells the seed of its run.
 */
import { drawSeed, randomFor } from "../game/random-source.ts";
import { withoutRepeatNumber } from "./entrants/names.ts";

export const MOST_GAMES = 9_999_999;
const SEEDS = 2 ** 52;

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

/** Nothing, for a file that no run would write. */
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

/** The other way round. */
export function numberOf(round: number, [one, other]: readonly number[], size: number): number {
  if (other === undefined) return round * size + one;
  return (round * size * (size - 1) + one * (2 * size - one - 1)) / 2 + other - one - 1;
}

/**
 * Solo games share their round's seed, and so their target. Duels must not, or a bot would face a fleet that it has
 * held. Numbered ones count downwards, which keeps them apart from every round's seed.
 */
export function gameSeedOf(runSeed: number, log: LogName, round: number, opensRound: boolean): number {
  if (log.labels.length === 1 || ("index" in log && opensRound)) return runSeed + round;
  return "index" in log ? -(runSeed + log.index) : (runSeed + offsetOf(log.labels, round)) % SEEDS;
}

/** The other way round. It also reads numbered logs in which every duel has its round's seed. */
export function runSeedOf(gameSeed: number, log: LogName, round: number): number {
  if ("index" in log) return gameSeed < 0 ? -gameSeed - log.index : gameSeed - round;
  if (log.labels.length === 1) return gameSeed - round;
  return (gameSeed + SEEDS - offsetOf(log.labels, round)) % SEEDS;
}

function offsetOf(labels: readonly string[], round: number): number {
  return drawSeed(randomFor("duel", ...labels, round));
}

/** The first move alternates. Between names, a coin decides who has it in round one, or the alphabet would. */
export function firstMoverOf(log: LogName, round: number): "p1" | "p2" {
  if (log.labels.length === 1) return "p1";
  const coin = "index" in log ? 0 : randomFor("first", ...log.labels).below(2);
  return (round + coin) % 2 === 0 ? "p1" : "p2";
}
