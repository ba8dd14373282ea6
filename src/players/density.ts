import type { Square } from "../game/board/square.ts";
import type { RandomSource } from "../game/random-source.ts";
import { densityOf } from "../odds/estimate.ts";
import type { Puzzle } from "../odds/puzzle.ts";
import { bestSquare, estimateFor, type PuzzleEstimate } from "./aiming.ts";
import type { View } from "./strategy.ts";

/** The square that is likeliest to find a ship, with no thought for later shots. */
export function densityShot(view: View, random: RandomSource): Square {
  const estimate = estimateFor(view, random);
  return bestSquare(view, estimate.puzzle, densityScores(estimate), random);
}

/** By cell: how many ships a shot there is expected to hit or find. */
export function densityScores({ puzzle, detected, undetected }: PuzzleEstimate): Float64Array {
  const found = detection(puzzle, undetected);
  return densityOf(puzzle, detected).map((hit, cell) => hit + found[cell]);
}

/** What a shot at each square finds of the undetected ships. Under `close` it also feels the four squares beside it. */
function detection({ placements, rules, untouched }: Puzzle, undetected: Float64Array): Float64Array {
  const direct = new Float64Array(placements.cells);
  const felt = rules.close ? new Float64Array(placements.cells) : direct;
  for (const placement of untouched) {
    placements.addOver(placement, direct, undetected[placement]);
    if (rules.close)
      for (const cell of placements.zoneOf(placement, "sides")) felt[cell] += undetected[placement];
  }
  // A hit saves the misses that it takes to follow up a `close`.
  return rules.close ? direct.map((hit, cell) => (hit > 0 ? (hit + 9 * felt[cell]) / 10 : 0)) : direct;
}
