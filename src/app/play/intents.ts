/** What a person can ask for during a game, and the words that ask for it. */

import { formatSquare, rangeOf } from "../../game/board/square.ts";
import type { Action } from "../../game/decider.ts";
import type { Rules, Ship, SquareName } from "../../game/events.ts";
import { isSalvo } from "../../game/turns.ts";
import type { ClubEnding } from "../matches/match.ts";
import { noticeOf } from "../words/notice.ts";
import type { Rearrangement } from "./arrangement.ts";
import { squaresIn, wordIn } from "./orders.ts";

/** How a person at a screen asks for each action of the game. The referee takes those that have `never`. */
interface IntentsByAction {
  /** By default, the fleet as it is arranged. */
  place: { type: "place"; ships?: Ship[] } | { type: "arrange"; change: Rearrangement };
  fire: /** `isSure` is for a dialogue, which cannot ask again about a square that is proven to be water. */
    | { type: "aim.choose"; squares: readonly SquareName[]; isSure?: boolean }
    /** A click chooses a square, or takes it back out of the salvo. */
    | { type: "aim.toggle"; square: SquareName }
    | { type: "aim.undo" }
    | { type: "aim.mistyped"; advice: string };
  hint: { type: "aim.hint" };
  resign: { type: "resign" };
  join: never;
  answer: never;
  undo: never;
  forfeit: never;
  reveal: never;
}

export type PlayIntent = Readonly<
  IntentsByAction[Action["type"]] | { type: "liftCurtain" | "rematch" | "cancelRematch" | ClubEnding }
>;

/** These wait for the person's turn. */
export type AimIntent = Extract<PlayIntent, { type: `aim.${string}` }>;

/** Tells what `intentIn` understands. */
export function howToType(rules: Rules, allowsHints: boolean, isInClub?: boolean): string[] {
  return [
    `Type a square (${rangeOf(rules)}) to fire, or ${allowsHints ? "hint, " : ""}help, resign or quit.`,
    ...(isSalvo(rules) ? ["A salvo may go on one line. Until its last square, undo takes one back."] : []),
    ...(isInClub ? ['Until both have fired, "call off" ends the game without a result.'] : []),
  ];
}

/** Parses a typed line. "quit" and "help" are left to the drawing, since each has its own way. */
export function intentIn(typed: string, rules: Rules, isSure?: boolean): PlayIntent | "quit" | "help" {
  const word = wordIn(typed);
  if (word === "quit" || word === "help") return word;
  if (word) return { type: word === "resign" ? word : `aim.${word}` };
  const ending = (["callOff", "claim"] as const).find(
    (type) => ENDING_WORDS[type] === typed.trim().toLowerCase(),
  );
  if (ending) return { type: ending };
  if (typed.trim() === "")
    return { type: "aim.mistyped", advice: `Type a square, ${rangeOf(rules)}, or help.` };
  try {
    return { type: "aim.choose", squares: squaresIn(typed, rules).map(formatSquare), isSure };
  } catch (error) {
    return { type: "aim.mistyped", advice: noticeOf(error) };
  }
}

/** What a person types for each. */
export const ENDING_WORDS: Readonly<Record<ClubEnding, string>> = { callOff: "call off", claim: "claim" };

/** Whether it ends the game, and so does not wait for a turn. */
export function endsGame({ type }: PlayIntent): boolean {
  return type === "resign" || type in ENDING_WORDS;
}
