import type { Rules } from "../events.ts";
import type { RandomSource } from "../random-source.ts";
import { refusalFrom } from "../refusal.ts";
import { assertPlayable, fleetSquares, largestFirst } from "../rules.ts";
import { OccupancyGrid, type Placement } from "./occupancy-grid.ts";

/** Steps of search: many short tries escape a bad start, and one long try can prove that nothing fits. */
const TRIES = [...new Array<number>(60).fill(8_000), 700_000];

/** A layout, or "impossible" if there is none, or "gave up" if the search ran out of steps. */
export type Packing = Placement[] | "impossible" | "gave up";

/** Finds room for a crowded fleet by a bounded search. */
export function pack(rules: Rules, random: RandomSource): Packing {
  if (refusalFrom(() => assertPlayable(rules)) || needsMoreRoom(rules)) return "impossible";
  for (const effort of TRIES) {
    const found = search(rules, random, effort);
    if (found !== "gave up") return found;
  }
  return "gave up";
}

function needsMoreRoom(rules: Rules): boolean {
  const { rows, columns, fleet, gap } = rules;
  const blocks = Math.ceil(rows / 2) * Math.ceil(columns / 2);
  // Every other square of every ship: no two of these share a side, nor under "all" a 2x2 block.
  const spaced = fleet.reduce((sum, size) => sum + Math.ceil(size / 2), 0);
  switch (gap) {
    case "none":
      return false;
    case "sides":
      // Any 2x2 block holds two ship squares at most, when ships share no side.
      return fleetSquares(rules) > 2 * blocks || spaced > Math.ceil((rows * columns) / 2);
    case "all":
      // With the water below it and to its right, a ship that touches nothing fills 2 by size + 1 squares.
      return spaced > blocks || 2 * (fleetSquares(rules) + fleet.length) > (rows + 1) * (columns + 1);
  }
}

/** Goes through the squares in reading order; each either starts a ship or stays water. */
function search(rules: Rules, random: RandomSource, effort: number): Packing {
  const grid = new OccupancyGrid(rules);
  const sizes = [...new Set(largestFirst(rules.fleet))];
  const waiting = sizes.map((size) => rules.fleet.filter((other) => other === size).length);
  const downShare = random.below(3) / 2;
  const placed: Placement[] = [];
  let steps = 0;

  const fill = (from: number, needed: number, passed: number): boolean => {
    if (needed === 0) return true;
    for (
      let cell = from, water = passed;
      grid.room - water >= needed && cell < rules.rows * rules.columns;
      cell++
    ) {
      if (grid.isClaimed(cell)) continue;
      const downFirst = random.fraction() < downShare;
      const skip = random.below(8) === 0 ? random.below(sizes.length) : 0;
      for (let option = 0; option < 2 * sizes.length; option++) {
        const kind = ((option >> 1) + skip) % sizes.length;
        const size = sizes[kind];
        if (waiting[kind] === 0 || (size === 1 && option % 2 === 1)) continue;
        steps += 1 + (size >> 3);
        if (steps > effort) return false;
        const placement = {
          size,
          row: Math.floor(cell / rules.columns),
          column: cell % rules.columns,
          down: downFirst === (option % 2 === 0),
        };
        if (!grid.isFree(placement)) continue;
        grid.place(placement);
        placed.push(placement);
        waiting[kind]--;
        // A ship's gap may cover water that was already skipped, which must not be subtracted twice.
        if (fill(cell + 1, needed - size, rules.gap === "none" ? water : 0)) return true;
        waiting[kind]++;
        placed.pop();
        grid.remove(placement);
      }
      water++;
    }
    return false;
  };

  if (fill(0, fleetSquares(rules), 0)) return placed;
  return steps > effort ? "gave up" : "impossible";
}
