/** What a person can type during a game. */
import type { Player, SquareName } from "../core/events.ts";
import type { Game } from "../core/game.ts";
import { whyNotShot } from "../core/legality.ts";
import { Refusal } from "../core/refusal.ts";
import { formatSquare, parseSquare, rangeOf } from "../core/square.ts";
import { sentence } from "../core/text.ts";
import { TILE, tileAt } from "../core/tiles.ts";

export type Word = "quit" | "help" | "hint" | "resign";

const WORDS = new Map<string, Word>([
  ["q", "quit"],
  ["quit", "quit"],
  ["?", "help"],
  ["help", "help"],
  ["hint", "hint"],
  ["resign", "resign"],
]);

export function wordIn(typed: string): Word | undefined {
  return WORDS.get(typed.trim().toLowerCase());
}

/** Null is the end of the input. */
export function leavesGame(typed: string | null): boolean {
  return typed === null || wordIn(typed) === "quit" || wordIn(typed) === "resign";
}

/** The square that was typed, or kind words on why it cannot be shot at. */
export function targetIn(
  typed: string,
  game: Game,
  you: Player,
): { square: SquareName } | { advice: string } {
  if (typed.trim() === "") return { advice: `Type a square, ${rangeOf(game.rules)}, or help.` };
  const square = parseSquare(typed, game.rules);
  if (square instanceof Refusal) return { advice: sentence(square.message) };
  const name = formatSquare(square);
  const refusal = whyNotShot(game, you, name);
  if (!refusal) return { square: name };
  const tile = tileAt(game.sides[you].radar, square);
  if (tile === TILE.water) return { advice: `${sentence(refusal.message)} Try another square.` };
  const was = tile === TILE.hit || tile === TILE.sunk ? "a hit" : "water";
  return { advice: `You have already fired at ${name}, and it was ${was}. Try another square.` };
}
