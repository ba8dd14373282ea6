import { chanceFor } from "../core/chance.ts";
import type { Answer, Rules } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { fleetSquares } from "../core/rules.ts";
import { densityOf, estimate } from "./estimate.ts";
import { countExactly } from "./exact.ts";
import { Puzzle } from "./puzzle.ts";
import { hasFleet } from "./witness.ts";

export interface Odds {
  readonly exact: boolean;
  /** How many fleets fit the answers, in decimal digits. Null for an estimate. */
  readonly layouts: string | null;
  /** The chance of a ship on each square, a row at a time. */
  readonly odds: readonly (readonly number[])[];
}

/** Units of work, not of time, so that a result never depends on the machine. */
export interface Effort {
  readonly counting: number;
  readonly sampling: number;
}

/** About a second at most. */
export const THOROUGH: Effort = { counting: 18_000_000, sampling: 60_000 };
/** A few milliseconds. */
export const QUICK: Effort = { counting: 250_000, sampling: 2_000 };

/** Where the ships can be, with every fleet that fits the answers counting equally. */
export function oddsFrom(rules: Rules, answers: readonly Answer[], effort = THOROUGH): Odds | Refusal {
  return oddsIn(new Puzzle(rules, answers), effort);
}

export function oddsIn(puzzle: Puzzle, effort: Effort): Odds | Refusal {
  const count = countExactly(puzzle, effort.counting);
  if (count ? count.layouts === 0n : hasFleet(puzzle) === false) {
    return new Refusal("impossible", "no fleet could give these answers: at least one of them is false");
  }
  const chances = count
    ? densityOf(puzzle, count.byBerth).map((ways) => ways / Number(count.layouts))
    : estimated(puzzle, effort.sampling);
  const { rows, columns } = puzzle.rules;
  const chanceAt = (cell: number): number => (puzzle.evidence.hitAt[cell] ? 1 : Math.min(1, chances[cell]));
  return {
    exact: count !== undefined,
    layouts: count ? String(count.layouts) : null,
    odds: Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => chanceAt(row * columns + column)),
    ),
  };
}

function estimated(puzzle: Puzzle, effort: number): Float64Array {
  const { tied, roaming } = estimate(puzzle, effort, chanceFor("odds"));
  const density = densityOf(puzzle, tied, roaming);
  if (density.some((chance) => chance > 0)) return density;
  // No sample met every need. All that is left is to spread the unhit ship squares over the open berths.
  const { hitAt } = puzzle.evidence;
  const rough = densityOf(puzzle, Float64Array.from(puzzle.open)).map((count, cell) =>
    hitAt[cell] ? 0 : count,
  );
  const scale =
    (fleetSquares(puzzle.rules) - hitAt.filter(Boolean).length) /
    (rough.reduce((sum, count) => sum + count) || 1);
  return rough.map((count) => count * scale);
}
