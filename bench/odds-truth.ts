/** What estimates are measured against. */
import { randomFor } from "../src/game/random-source.ts";
import { densityOf } from "../src/odds/estimate.ts";
import { countExactly } from "../src/odds/exact.ts";
import type { Puzzle } from "../src/odds/puzzle.ts";

const COUNTING = 30_000_000;
/** Enough for a standard error of 0.35 points at most. */
const FLEETS = 20_000;
const MOST_TRIES = 60_000_000;

/** By cell, the certain ships aside. Nothing, if there are too many fleets to count. */
export function counted(puzzle: Puzzle): Float64Array | undefined {
  const count = countExactly(puzzle, COUNTING);
  return count && densityOf(puzzle, count.byPlacement).map((ways) => ways / Number(count.layouts));
}

/** Likewise, by dropping every ship anywhere and keeping the fleets that fit. Nothing, if too few do. */
export function plainlySampled(puzzle: Puzzle): Float64Array | undefined {
  const { placements, waiting, needs } = puzzle;
  const free = puzzle.free();
  const choices = waiting.flatMap((ships, kind) =>
    new Array<number[]>(ships).fill(free.filter((placement) => placements.kind[placement] === kind)),
  );
  const random = randomFor("plain sampling");
  // Each holds the number of the latest try that marked the square, which spares clearing them.
  const [covered, claimed] = [new Int32Array(placements.cells), new Int32Array(placements.cells)];
  const fits = (attempt: number): boolean => {
    for (const ship of choices) {
      const placement = ship[Math.floor(random.fraction() * ship.length)];
      for (const cell of placements.zoneOf(placement)) {
        if (claimed[cell] === attempt) return false;
        covered[cell] = attempt;
      }
      for (const cell of placements.claimedBy(placement)) claimed[cell] = attempt;
    }
    return needs.every((need) => need.some((cell) => covered[cell] === attempt));
  };
  const counts = new Float64Array(placements.cells);
  for (let attempt = 1, kept = 0; kept < FLEETS; attempt++) {
    if ((kept + 100) / attempt < FLEETS / MOST_TRIES) return undefined;
    if (!fits(attempt)) continue;
    kept++;
    for (let cell = 0; cell < counts.length; cell++) if (covered[cell] === attempt) counts[cell]++;
  }
  return counts.map((count) => count / FLEETS);
}
