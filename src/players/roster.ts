import type { AgentKind, Rules, Seat } from "../game/events.ts";

const KINDS = [
  "random",
  "hunt",
  "density",
  "expert",
  "level-1",
  "level-2",
  "level-3",
  "level-4",
  "level-5",
] as const satisfies AgentKind[];

export type Opponent = (typeof KINDS)[number];

/** The built-in opponents: those that play fair, and then those that cheat. */
export const OPPONENTS: Opponent[] = [...KINDS];

export function isOpponent(name: string): name is Opponent {
  return OPPONENTS.includes(name as Opponent);
}

/** What the menus call it. A command line uses the identifier. */
export function opponentName(opponent: Opponent): string {
  return opponent === "hunt" ? "Hunter" : opponent[0].toUpperCase() + opponent.slice(1).replace("-", " ");
}

/** Its seat in the page and in a club. */
export function opponentSeat(opponent: Opponent): Seat {
  return { name: opponentName(opponent), agent: opponent };
}

export function cheats(kind: AgentKind): boolean {
  return kind.startsWith("level-");
}

export function defaultOpponent(preset: Rules["name"]): Opponent {
  return preset === "close" ? "level-2" : "random";
}
