/** Estimating and choosing a square, shared by `hunt`, `density` and `expert`. */

import { cellOf, type Square, squareAt, squareOf } from "../game/board/square.ts";
import type { RandomSource } from "../game/random-source.ts";
import { densityOf, type Estimate, estimate } from "../odds/estimate.ts";
import { hasFleet } from "../odds/fleet-search.ts";
import { Puzzle } from "../odds/puzzle.ts";
import { blindShot, type View } from "./strategy.ts";

/** Work for one shot. Counted, not timed, so that a seed always gives the same game. */
const EFFORT = 200;
/** After this many squares whose search for a fleet ran out of work, the best of them is taken. */
const MOST_DOUBTS = 3;
const TIE = 1e-9;

export interface PuzzleEstimate extends Estimate {
  readonly puzzle: Puzzle;
}

export function estimateFor(
  view: Pick<View, "rules" | "answers" | "pending">,
  random: RandomSource,
  priorFor?: (puzzle: Puzzle) => Float64Array | undefined,
): PuzzleEstimate {
  const puzzle = new Puzzle(view.rules, view.answers);
  const found = estimate(puzzle, EFFORT, random, priorFor?.(puzzle));
  // A ship under an earlier shot of this salvo is as good as found.
  for (const name of view.pending) {
    for (const placement of puzzle.choicesFor([cellOf(squareOf(name), view.rules)]))
      found.undetected[placement] /= 100;
  }
  return { ...found, puzzle };
}

/** The open square with the best score, among those where some whole fleet has a ship. Ties are broken at random. */
export function bestSquare(view: View, puzzle: Puzzle, scores: Float64Array, random: RandomSource): Square {
  const { water, hitAt } = puzzle.evidence;
  const ruledOut = hitAt.slice();
  for (let cell = 0; cell < water.length; cell++) ruledOut[cell] |= water[cell];
  for (const name of view.pending) ruledOut[cellOf(squareOf(name), view.rules)] = 1;
  const doubtful: number[] = [];
  // An estimate can miss a square altogether, so the fallback is to count placements.
  for (const ranking of [() => scores, () => densityOf(puzzle, Float64Array.from(puzzle.open))]) {
    const ranks = ranking();
    for (
      let cell = highest(ranks, ruledOut, random);
      cell >= 0 && doubtful.length < MOST_DOUBTS;
      cell = highest(ranks, ruledOut, random)
    ) {
      const possible = hasFleet(puzzle, cell);
      if (possible) return squareAt(cell, view.rules);
      if (possible === undefined) doubtful.push(cell);
      else if (hasFleet(puzzle) === false) return blindShot(view, random);
      ruledOut[cell] = 1;
    }
  }
  return doubtful.length > 0 ? squareAt(doubtful[0], view.rules) : blindShot(view, random);
}

function highest(scores: Float64Array, ruledOut: Uint16Array, random: RandomSource): number {
  let best = -1;
  let top = 0;
  let ties = 0;
  for (let cell = 0; cell < scores.length; cell++) {
    const score = scores[cell];
    if (ruledOut[cell] || score <= 0 || score < top * (1 - TIE)) continue;
    ties = score > top * (1 + TIE) ? 1 : ties + 1;
    if (ties > 1 && random.below(ties) > 0) continue;
    best = cell;
    top = score;
  }
  return best;
}
