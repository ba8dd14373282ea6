import type { Answer, Rules } from "../game/events.ts";
import { randomFor } from "../game/random-source.ts";
import { Refusal } from "../game/refusal.ts";
import { approximate, type Chances } from "./approximation.ts";
import { densityOf } from "./estimate.ts";
import { countExactly } from "./exact.ts";
import { hasFleet } from "./fleet-search.ts";
import { Puzzle } from "./puzzle.ts";
import { sample } from "./sampling.ts";
import { Submarines } from "./submarines.ts";

export interface Odds {
  readonly exact: boolean;
  /** How many fleets fit the answers, in decimal digits. Null for an estimate. */
  readonly layouts: string | null;
  /** The chance of a ship on each square, a row at a time. 0 and 1 are proofs, also in an estimate. */
  readonly odds: readonly (readonly number[])[];
  /** Only for an estimate: how far any square's chance may be from the truth. */
  readonly margin?: number;
}

/** Units of work, not of time, so that a result never depends on the machine. */
export interface Effort {
  readonly counting: number;
  /** For a second try at counting, when sampling shows that few fleets fit. */
  readonly recounting: number;
  readonly sampling: number;
  /** For a board so crowded that `sampling` leaves an estimate more than 5 points out. */
  readonly mostSampling?: number;
  /** Sampling stops early, once no square's standard error is above this. */
  readonly precision: number;
}

/** About a second, and about five on the most crowded boards. */
export const THOROUGH: Effort = {
  counting: 18_000_000,
  recounting: 0,
  sampling: 250_000_000,
  mostSampling: 2_000_000_000,
  precision: 0.002,
};
/** A few milliseconds on the presets. */
export const QUICK: Effort = {
  counting: 250_000,
  recounting: 2_000_000,
  sampling: 60_000_000,
  precision: 0.012,
};

const FEW_LAYOUTS = 2_000;
/** On a larger board, longer sampling would keep a person waiting for over ten seconds. */
const MOST_CELLS_TO_SAMPLE_LONGER = 150;

/**
 * Where the ships can be, with every fleet that fits the answers counting equally.
 * Throws a `Refusal` if no fleet could give the answers.
 */
export function oddsFrom(rules: Rules, answers: readonly Answer[], effort = THOROUGH): Odds {
  const { layouts, chances, margins } = solve(new Puzzle(rules, answers), effort);
  const { rows, columns } = rules;
  const odds = Array.from({ length: rows }, (_, row) => [
    ...chances.subarray(row * columns, (row + 1) * columns),
  ]);
  return layouts === null
    ? { exact: false, layouts, odds, margin: Math.max(...margins) }
    : { exact: true, layouts: String(layouts), odds };
}

/** `oddsFrom` on another thread. A new request may end the one before, which then never resolves. */
export type OddsFinder = (...asked: Parameters<typeof oddsFrom>) => Promise<Odds>;

export interface Solution extends Chances {
  /** Null for an estimate. */
  readonly layouts: bigint | null;
}

/** Counts the fleets if the effort allows, and otherwise samples them. Throws a `Refusal` if there are none. */
export function solve(puzzle: Puzzle, effort: Effort): Solution {
  const submarines = new Submarines(puzzle);
  const counted = count(puzzle, submarines, effort.counting);
  if (counted) return counted;
  if (hasFleet(puzzle) === false) throw impossible();
  const most = puzzle.placements.cells <= MOST_CELLS_TO_SAMPLE_LONGER ? effort.mostSampling : undefined;
  const sampled = submarines.without(() =>
    sample(puzzle, effort.sampling, effort.precision, randomFor("odds"), most),
  );
  const recounted =
    (!sampled || sampled.layouts < FEW_LAYOUTS) && count(puzzle, submarines, effort.recounting);
  if (recounted) return recounted;
  const whole = sampled && { ...sampled, chances: submarines.chancesWith(sampled.chances, 1) };
  return { layouts: null, ...approximate(puzzle, whole) };
}

function count(puzzle: Puzzle, submarines: Submarines, effort: number): Solution | undefined {
  const counted = submarines.without(() => countExactly(puzzle, effort));
  if (!counted) return undefined;
  const layouts = counted.layouts * submarines.ways;
  if (layouts === 0n) throw impossible();
  const chances = submarines
    .chancesWith(densityOf(puzzle, counted.byPlacement), Number(counted.layouts))
    .map((chance, cell) => (puzzle.evidence.hitAt[cell] ? 1 : Math.min(1, chance)));
  return { layouts, chances, margins: new Float64Array(chances.length) };
}

function impossible(): Refusal {
  return new Refusal("impossible", "no fleet could give these answers: at least one of them is false");
}
