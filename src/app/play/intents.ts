/** What a person can ask for during a game, and the words that ask for it. */

import { formatSquare, rangeOf } from "../../game/board/square.ts";
import type { Rules, Ship, SquareName } from "../../game/events.ts";
import { noticeOf } from "../words/notice.ts";
import type { Rearrangement } from "./arrangement.ts";
import { squaresIn, wordIn } from "./orders.ts";

/** These wait for the person's turn. */
export type AimIntent =
  /** `isSure` is for a dialogue, which cannot ask again about a square that is proven to be water. */
  | { readonly type: "aim.choose"; readonly squares: readonly SquareName[]; readonly isSure?: boolean }
  /** A click chooses a square, or takes it back out of the salvo. */
  | { readonly type: "aim.toggle"; readonly square: SquareName }
  | { readonly type: "aim.undo" }
  | { readonly type: "aim.mistyped"; readonly advice: string }
  | { readonly type: "aim.hint" };

export type PlayIntent =
  | AimIntent
  | { readonly type: "arrange"; readonly change: Rearrangement }
  /** By default, the fleet as it is arranged. */
  | { readonly type: "place"; readonly ships?: Ship[] }
  | { readonly type: "liftCurtain" | "resign" | "rematch" | "cancelRematch" };

/** Each drawing has its own way to quit and to help. */
export function intentIn(typed: string, rules: Rules, isSure?: boolean): PlayIntent | "quit" | "help" {
  const word = wordIn(typed);
  if (word === "quit" || word === "help") return word;
  if (word) return { type: word === "resign" ? word : `aim.${word}` };
  if (typed.trim() === "")
    return { type: "aim.mistyped", advice: `Type a square, ${rangeOf(rules)}, or help.` };
  try {
    return { type: "aim.choose", squares: squaresIn(typed, rules).map(formatSquare), isSure };
  } catch (error) {
    return { type: "aim.mistyped", advice: noticeOf(error) };
  }
}
