/** The squares that a person has chosen for this turn. Until there are enough to fire, they can be taken back. */

import { provenWater } from "../../game/board/proven-water.ts";
import { cellOf, squareOf } from "../../game/board/square.ts";
import { isStruck, TILE, tileAt } from "../../game/board/tiles.ts";
import type { Player, SquareName } from "../../game/events.ts";
import { assertLegalShot } from "../../game/legality.ts";
import { refusalFrom } from "../../game/refusal.ts";
import type { Game } from "../../game/state.ts";
import { plural, sentence } from "../../game/text.ts";
import type { AimIntent } from "./intents.ts";

export interface Aim {
  readonly chosen: readonly SquareName[];
  /** The squares that the person was just warned about. Choosing them again fires anyway. */
  readonly questioned?: string;
}

/** With the reason why nothing changed, or a remark on what did. */
export interface AimWithAdvice extends Aim {
  readonly advice?: string;
}

interface Shooter {
  readonly state: Game;
  readonly you: Player;
}

export function shotsLeft({ chosen }: Aim, { turn }: Game): number {
  return (turn?.unfired ?? 0) - chosen.length;
}

export function aimAfter(
  aim: Aim,
  intent: Exclude<AimIntent, { type: "aim.hint" }>,
  shooter: Shooter,
): AimWithAdvice {
  switch (intent.type) {
    case "aim.choose":
      return choose(aim, intent.squares, shooter, intent.isSure);
    case "aim.toggle":
      return aim.chosen.includes(intent.square)
        ? takeBack(aim, intent.square)
        : choose(aim, [intent.square], shooter);
    case "aim.undo":
      return aim.chosen.length === 0 && isSalvoBegun(shooter.state)
        ? { chosen: [], advice: "The squares that you chose before leaving cannot be taken back." }
        : takeBack(aim, aim.chosen.at(-1));
    case "aim.mistyped":
      return { chosen: aim.chosen, advice: intent.advice };
  }
}

/** Chooses all of the squares or, if one is refused, none. */
function choose(aim: Aim, squares: readonly SquareName[], shooter: Shooter, isSure = false): AimWithAdvice {
  const [{ chosen }, { state, you }] = [aim, shooter];
  const left = shotsLeft(aim, state);
  if (squares.length > left)
    return {
      chosen,
      advice: `That is ${squares.length} squares, and you have ${plural(left, "shot")} left in this turn.`,
    };
  for (const [index, square] of squares.entries()) {
    const reason = whyNotAt(square, [...chosen, ...squares.slice(0, index)], shooter);
    if (reason) return { chosen, advice: `${reason} Try another square.` };
  }
  const proven = provenWater(state.sides[you].radar, state.rules);
  const water = squares.filter((square) => proven.has(cellOf(squareOf(square), state.rules))).join(", ");
  const remark = water && `The rules prove that no ship is at ${water}.`;
  if (remark && !isSure && aim.questioned !== squares.join())
    return { chosen, questioned: squares.join(), advice: `${remark} The same again fires anyway.` };
  return { chosen: [...chosen, ...squares], advice: isSure ? remark : undefined };
}

/** Leaving in the middle of a salvo logs the squares chosen so far. */
function isSalvoBegun({ turn }: Game): boolean {
  return !!turn?.unanswered.length;
}

function takeBack({ chosen }: Aim, square?: SquareName): AimWithAdvice {
  return {
    chosen: chosen.filter((other) => other !== square),
    advice: square
      ? `${square} is taken back.`
      : "There is nothing to take back: a shot that is fired stays fired.",
  };
}

function whyNotAt(
  square: SquareName,
  chosen: readonly SquareName[],
  { state, you }: Shooter,
): string | undefined {
  if (chosen.includes(square)) return `${square} is in this salvo already.`;
  const refusal = refusalFrom(() => assertLegalShot(state, you, square));
  const tile = tileAt(state.sides[you].radar, squareOf(square));
  if (!refusal || tile === TILE.water) return refusal && sentence(refusal.message);
  return `You have already fired at ${square}, and it was ${isStruck(tile) ? "a hit" : "water"}.`;
}
