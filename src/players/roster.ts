import type { AgentKind, Rules } from "../game/events.ts";

/** The built-in opponents, as they are introduced to a player. */
export const ROSTER = {
  random: "shoots blindly",
  hunt: "searches in a pattern, and finishes what it hits",
  density: "always takes the likeliest square",
  expert: "the strongest that does not cheat",
  "level-1": "idiot: cheats, but has only blind luck",
  "level-2": "sailor: cheats, and peeks now and then",
  "level-3": "captain: cheats, and peeks often",
  "level-4": "admiral: cheats, and peeks most of the time",
  "level-5": "god: cheats, and never misses",
} satisfies Partial<Record<AgentKind, string>>;

export type Opponent = keyof typeof ROSTER;

export const OPPONENTS = Object.keys(ROSTER) as Opponent[];

export function isOpponent(name: string): name is Opponent {
  return Object.hasOwn(ROSTER, name);
}

export function cheats(kind: AgentKind): boolean {
  return kind.startsWith("level-");
}

export function defaultOpponent(preset: Rules["name"]): Opponent {
  return preset === "close" ? "level-2" : "random";
}
