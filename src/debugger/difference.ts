import type { GameEvent } from "../game/events.ts";

/** Fields that say when, by whom or from where a game was played, and nothing of how. */
const ASIDE = new Set([
  "at",
  "ms",
  "note",
  "stderr",
  "heat",
  "name",
  "players",
  "seed",
  "daily",
  "arena",
  "knowledge",
  "forkedFrom",
  "earlierPlayers",
  "salvo",
  "salvoSize",
  "commitment",
  "salt",
]);

/** The seq at which two logs first differ in play, which may be where one of them ends. */
export function firstDifference(one: readonly GameEvent[], other: readonly GameEvent[]): number | undefined {
  for (let seq = 0; seq < Math.max(one.length, other.length); seq++) {
    if (JSON.stringify(inPlay(one[seq])) !== JSON.stringify(inPlay(other[seq]))) return seq;
  }
  return undefined;
}

function inPlay(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => JSON.stringify(inPlay(item))).sort();
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).filter(([field]) => !ASIDE.has(field));
  return Object.fromEntries(
    fields.sort(([a], [b]) => (a < b ? -1 : 1)).map(([field, part]) => [field, inPlay(part)]),
  );
}
