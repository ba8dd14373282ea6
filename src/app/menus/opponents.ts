/** The built-in opponents, as every menu introduces them. */
import { cheats, type Opponent, opponentName } from "../../players/roster.ts";
import { type Span, STYLE } from "../words/line.ts";
import type { FieldOption } from "./form.ts";
import type { MenuView } from "./menu.ts";

/** The weakest first, by the shots that each needs on `hasbro` in docs/benchmarks.md. */
const INTRODUCTIONS: Readonly<Record<Opponent, string>> = {
  random: "Shoots blindly.",
  "level-1": "Sees your fleet, but trusts to luck.",
  "level-2": "Peeks at your fleet now and then.",
  "level-3": "Peeks at your fleet often.",
  hunt: "Searches, then finishes what it hits.",
  density: "Always takes the likeliest square.",
  expert: "Plays the odds, and learns your habits.",
  "level-4": "Peeks at your fleet most of the time.",
  "level-5": "Sees your fleet, and never misses.",
};

export const OPPONENT_OPTIONS: readonly FieldOption[] = Object.entries(INTRODUCTIONS).map(
  ([value, about], rank, all) => ({
    ...{ value, about },
    label: opponentName(value as Opponent),
    tag: cheats(value as Opponent) ? "cheats" : undefined,
    strength: (rank + 1) / all.length,
  }),
);

/** What follows an option's label in a list. */
export function detailsOf({ tag = "", about = "" }: FieldOption): Span[] {
  return [[tag, STYLE.warning], about];
}

/** For a new game under the latest game's rules. */
export const opponentMenu = (): MenuView<never> => ({
  title: "A new game against",
  lists: [
    {
      items: OPPONENT_OPTIONS.map((option) => ({
        label: option.label,
        details: detailsOf(option),
        go: { type: "playAgainst", opponent: option.value },
      })),
    },
  ],
});
