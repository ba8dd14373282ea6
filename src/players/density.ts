import type { Square } from "../game/board/square.ts";
import type { RandomSource } from "../game/random-source.ts";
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
  const scores = detection(puzzle, undetected);
  if (puzzle.needs.length > 0) puzzle.placements.addAll(detected, scores);
  return scores;
}

/** What a shot at each square finds of the undetected ships. Under `close` it also feels the four squares beside it. */
function detection({ placements, rules, untouched }: Puzzle, undetected: Float64Array): Float64Array {
  const direct = new Float64Array(placements.cells);
  placements.addAll(undetected, direct);
  if (!rules.close) return direct;
  const felt = new Float64Array(placements.cells);
  for (let index = 0; index < untouched.length; index++) {
    const zone = placements.zoneOf(untouched[index], "sides");
    for (let part = 0; part < zone.length; part++) felt[zone[part]] += undetected[untouched[index]];
  }
  // A hit saves the misses that it takes to follow up a `close`.
  return direct.map((hit, cell) => (hit > 0 ? (hit + 9 * felt[cell]) / 10 : 0));
}
