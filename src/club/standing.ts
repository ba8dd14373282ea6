/** What the server and its clients must judge alike. Pages load it, so it needs nothing of Node. */
import { type ClubGame, PLAYERS } from "../game/events.ts";
import type { Game } from "../game/state.ts";
import { isSolo } from "../game/turns.ts";

/** The length of each list that a club sends, but for the caller's unfinished games. */
export const PAGE = 50;

export function waitsForYou({ you, waitingFor }: ClubGame): boolean {
  return !!you && waitingFor.includes(you);
}

/** Until then, a game can be called off. In a solo game, only one player ever fires. */
export function haveBothFired({ rules, sides, first }: Game): boolean {
  return (isSolo(rules) ? [first] : PLAYERS).every((player) => sides[player].lastShots.length > 0);
}

export function waitingFirst(games: readonly ClubGame[]): ClubGame[] {
  return games.toSorted((a, b) => Number(waitsForYou(b)) - Number(waitsForYou(a)));
}
