import { clamp, sum } from "../game/numbers.ts";
import { randomFor } from "../game/random-source.ts";
import { densityOf, estimate } from "./estimate.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Sampled } from "./sampling.ts";

export interface Chances {
  /** By cell. 0 and 1 are proofs. */
  readonly chances: Float64Array;
  /** By cell: how far the chance may be from the truth. */
  readonly margins: Float64Array;
}

/** With fewer draws than this, their spread is no measure of the error. */
const LEAST_DRAWS = 4;
/** Added to every margin, for fleets that no draw found. */
const UNSEEN = 0.002;
/** How near an estimate may come to 0 or 1. */
const NEAREST = 1e-6;
/** For the opponents' estimator, where the sampler found no fleet. */
const ROUGH_EFFORT = 2_000;

/** Turns a sample into chances, with margins for its error. */
export function approximate(puzzle: Puzzle, sampled: Sampled | undefined): Chances {
  const even = evenSpread(puzzle);
  const found = sampled?.chances ?? roughChances(puzzle) ?? even;
  const margins = sampled && sampled.draws >= LEAST_DRAWS ? marginsOf(sampled) : even.map(() => 1);
  // A poor sample has squares that look certain by accident, so it is drawn towards the even spread.
  const doubt = Math.min(0.25, Math.max(...margins) ** 3 / 2);
  const isProved = (cell: number): boolean => even[cell] === 0;
  const chances = found.map((chance, cell) =>
    isProved(cell)
      ? Math.sign(puzzle.evidence.hitAt[cell])
      : clamp(chance + doubt * (even[cell] - chance), NEAREST, 1 - NEAREST),
  );
  const moved = (cell: number): number => Math.abs(chances[cell] - found[cell]);
  return {
    chances,
    margins: margins.map((margin, cell) => (isProved(cell) ? 0 : Math.min(1, margin + moved(cell)))),
  };
}

/** Four standard errors, and more while the errors are themselves uncertain. */
function marginsOf({ errors, draws }: Sampled): Float64Array {
  const unseen = UNSEEN + Math.max(...errors) / 2;
  return errors.map((error) => (4 + 150 / draws ** 2) * error + unseen);
}

function roughChances(puzzle: Puzzle): Float64Array | undefined {
  const { detected, undetected } = estimate(puzzle, ROUGH_EFFORT, randomFor("odds"));
  const density = densityOf(puzzle, detected, undetected);
  return density.some((chance) => chance > 0) ? density : undefined;
}

/** The unhit ship squares, shared out by the free placements over each square. 0 on a hit, and where no ship can be. */
function evenSpread(puzzle: Puzzle): Float64Array {
  const { placements, waiting, covered, evidence } = puzzle;
  const counts = placements.countsOver(puzzle.free());
  let unhit = sum(waiting.map((ships, kind) => ships * placements.sizes[kind]));
  for (let cell = 0; cell < placements.cells; cell++) {
    if (!evidence.hitAt[cell]) continue;
    counts[cell] = 0;
    if (!covered[cell]) unhit--;
  }
  const scale = Math.max(0, unhit) / (sum(counts) || 1);
  return counts.map((count) => Math.min(1, count * scale));
}
