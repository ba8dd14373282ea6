import { besideOf, cellOf, type Square, squareAt } from "../game/board/square.ts";
import type { RandomSource } from "../game/random-source.ts";
import { densityOf } from "../odds/estimate.ts";
import { bestSquare, estimateFor } from "./aiming.ts";
import type { View } from "./strategy.ts";

const [ANYWHERE, ON_PATTERN, BESIDE_A_LEAD, IN_LINE] = [1, 2, 3, 4];

/** Plays as people do: at random on a pattern that crosses every possible ship, then around each hit. It only asks where ships can be, never how likely. */
export function huntShot(view: View, random: RandomSource): Square {
  const { rules } = view;
  const { puzzle, detected, undetected } = estimateFor(view, random);
  const [leads, open] = [densityOf(puzzle, detected), densityOf(puzzle, undetected)];
  const unexplained = new Set(puzzle.needs.flat());
  const isOpenHit = (square: Square): boolean =>
    unexplained.has(cellOf(square, rules)) && puzzle.evidence.hitAt[cellOf(square, rules)] > 0;
  const toldSize = (square: Square): number => puzzle.evidence.sizeAt[cellOf(square, rules)];
  const spacing =
    puzzle.placements.sizes.findLast((_, kind) => puzzle.afloat[kind] > 0 && puzzle.waiting[kind] > 0) ?? 1;

  const scores = leads.map((lead, cell) => {
    const square = squareAt(cell, rules);
    const { row, column } = square;
    const openHits = lead > 0 ? besideOf(square, rules).filter(isOpenHit) : [];
    const continuesALine = (hit: Square): boolean =>
      besideOf(hit, rules).some(
        (next) =>
          next.row === 2 * hit.row - row &&
          next.column === 2 * hit.column - column &&
          isOpenHit(next) &&
          toldSize(next) === toldSize(hit),
      );
    if (openHits.some(continuesALine)) return IN_LINE;
    if (openHits.length > 0 || (lead > 0 && unexplained.has(cell))) return BESIDE_A_LEAD;
    if (lead + open[cell] === 0) return 0;
    // Under `close` a shot tests five squares, so the pattern can be sparser.
    const onPattern = rules.close
      ? (row + 3 * column) % (spacing > 2 ? 10 : 5) === 0
      : (row + column) % spacing === 0;
    return onPattern ? ON_PATTERN : ANYWHERE;
  });
  return bestSquare(view, puzzle, scores, random);
}
