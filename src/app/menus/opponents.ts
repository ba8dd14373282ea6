/** The built-in opponents, as every menu introduces them. */
import { cheats, type Opponent } from "../../players/roster.ts";
import { type Span, STYLE } from "../words/line.ts";
import type { FieldOption } from "./form.ts";
import type { MenuView } from "./menu.ts";

/** The weakest first, by the shots that each needs on `hasbro` in docs/benchmarks.md. */
const INTRODUCTIONS: Readonly<Record<Opponent, readonly [name: string, about: string]>> = {
  random: ["Random", "Shoots blindly."],
  "level-1": ["Level 1", "Sees your fleet, but trusts to luck."],
  "level-2": ["Level 2", "Peeks at your fleet now and then."],
  "level-3": ["Level 3", "Peeks at your fleet often."],
  hunt: ["Hunter", "Searches, then finishes what it hits."],
  density: ["Density", "Always takes the likeliest square."],
  expert: ["Expert", "Plays the odds, and learns your habits."],
  "level-4": ["Level 4", "Peeks at your fleet most of the time."],
  "level-5": ["Level 5", "Sees your fleet, and never misses."],
};

export const OPPONENT_OPTIONS: readonly FieldOption[] = Object.entries(INTRODUCTIONS).map(
  ([value, [label, about]], rank, all) => ({
    ...{ value, label, about },
    tag: cheats(value as Opponent) ? "cheats" : undefined,
    strength: (rank + 1) / all.length,
  }),
);

export function opponentName(opponent: Opponent): string {
  return INTRODUCTIONS[opponent][0];
}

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
