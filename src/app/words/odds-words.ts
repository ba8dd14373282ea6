/** Odds and grades in words. */

import type { Scorecard } from "../../coach/grades.ts";
import { allSquares, formatSquare } from "../../game/board/square.ts";
import { TILE, type Tiles, tileAt } from "../../game/board/tiles.ts";
import { percent, plural } from "../../game/text.ts";
import type { Odds } from "../../odds/odds.ts";

export const ODDS_COMING = "Working out the odds…";
/** Over a map of the odds, and over one that has them as numbers. */
export const ODDS_TITLE = "Chance of a ship";
export const PERCENT_TITLE = `${ODDS_TITLE} in percent`;

/** A margin this wide is not worth stating. */
const ROUGH = 0.3;

/** Rounding never turns a small chance into none, or a large one into a certainty. 0 and 1 are always proofs. */
export function chanceInWords(chance: number, exact: boolean): string {
  const rounded =
    chance > 0 && chance < 0.005 ? "<1%" : chance < 1 && chance >= 0.995 ? ">99%" : percent(chance);
  return exact || chance === 0 || chance === 1 || /^[<>]/.test(rounded) ? rounded : `~${rounded}`;
}

export function basisInWords({ layouts, margin = 1 }: Odds): string {
  if (layouts === null) {
    const basis =
      margin < ROUGH ? `Estimated to within ${plural(Math.ceil(100 * margin), "point")}` : "A rough guess";
    return `${basis}: there are too many fleets to count.`;
  }
  return `Exact: ${layouts.replace(/\B(?=(\d{3})+$)/g, ",")} ${layouts === "1" ? "fleet fits" : "fleets fit"}.`;
}

/** The likeliest squares that are still to be shot at. */
export function bestInWords({ odds, exact }: Odds, radar: Tiles, pending: readonly string[] = []): string {
  const best = allSquares({ rows: odds.length, columns: odds[0].length })
    .map((square) => ({
      name: formatSquare(square),
      chance: tileAt(radar, square) === TILE.water ? odds[square.row][square.column] : 0,
    }))
    .filter(({ name, chance }) => chance > 0 && !pending.includes(name))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, 3);
  return best.length > 0
    ? `Best: ${best.map(({ name, chance }) => `${name} ${chanceInWords(chance, exact)}`).join(", ")}.`
    : "No ship is left to find.";
}

export function gradesInWords({ expectedHits, wasted, poor }: Scorecard): string {
  return `${expectedHits.toFixed(1)} expected, ${wasted} wasted, ${poor} poor`;
}

export function scorecardInWords(card: Scorecard): string {
  return `${card.hits} of ${card.shots} hit (${percent(card.accuracy)}), ${gradesInWords(card)}`;
}
