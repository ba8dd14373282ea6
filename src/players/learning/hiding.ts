/** The ways in which the expert places its own fleet. */

import { OccupancyGrid, type Placement, shipIn } from "../../game/board/occupancy-grid.ts";
import { quickRandomFleet } from "../../game/board/placement.ts";
import { type Board, squareOf } from "../../game/board/square.ts";
import type { Rules, Ship } from "../../game/events.ts";
import { sum } from "../../game/numbers.ts";
import type { RandomSource } from "../../game/random-source.ts";
import type { MatchHistory } from "./match-history.ts";

interface Way {
  /** How much each square is to be avoided. */
  readonly risk?: (history: MatchHistory, board: Board) => Float64Array;
  /** The placements that a destroyer chooses among. Longer ships get fewer, since the last ship found is usually a small one. */
  readonly tries: number;
  /** A ship that touches another is often found while the other is being sunk, but ships that never touch can be learned. */
  readonly apart: boolean;
}

const earlyShots: Way["risk"] = ({ theirEarlyShots: { ever, lately }, games }, board) =>
  // Until it has been seen, an opponent is taken to start in the middle.
  centrality(board).map((central, cell) => (central + ever[cell]) / (1 + games.ever[0]) + lately[cell] / 10);

export const WAYS = {
  uniform: { tries: 0, apart: false },
  unshot: { risk: earlyShots, tries: 4, apart: true },
  edges: { risk: (_, board) => centrality(board), tries: 4, apart: false },
  apart: { tries: 0, apart: true },
  unused: { risk: ({ ourShips }) => ourShips.ever, tries: 4, apart: false },
  "least-shot": { risk: earlyShots, tries: 16, apart: false },
  "least-shot-apart": { risk: earlyShots, tries: 16, apart: true },
} satisfies Record<string, Way>;

export type WayName = keyof typeof WAYS;

/** Placements drawn for each one that is wanted, before a ship stays where it is. */
const DRAWS_PER_OPTION = 10;

/** A log from a later version may name a way that this one lacks. */
export function wayNamed(name: string): WayName {
  return Object.hasOwn(WAYS, name) ? (name as WayName) : "uniform";
}

export function riskOf(name: WayName, history: MatchHistory, board: Board): Float64Array | undefined {
  return (WAYS[name] as Way).risk?.(history, board);
}

/** A uniform fleet, in which each ship then moves to the least risky of a few free placements. */
export function hiddenFleet(
  rules: Rules,
  name: WayName,
  risk: ArrayLike<number>,
  random: RandomSource,
): Ship[] {
  const ships = quickRandomFleet(rules, random);
  if (name === "uniform") return ships;
  const { tries, apart } = WAYS[name];
  const [legal, roomy] = [rules, { ...rules, gap: "sides" } as const].map((each) => new OccupancyGrid(each));
  const place = (placement: Placement): Placement => {
    legal.place(placement);
    roomy.place(placement);
    return placement;
  };
  const touches = (placement: Placement): boolean => apart && !roomy.isFree(placement);
  const riskAt = ({ size, row, column, down }: Placement): number =>
    sum(
      Array.from(
        { length: size },
        (_, step) => risk[row * rules.columns + column + step * (down ? rules.columns : 1)] ?? 0,
      ),
    );

  return ships
    .map(({ size, square, direction }) =>
      place({ size, ...squareOf(square), down: direction === "vertical" }),
    )
    .map((drawn) => {
      legal.remove(drawn);
      roomy.remove(drawn);
      const wanted = Math.max(1, Math.round((2 * tries) / drawn.size));
      const options = touches(drawn) ? [] : [drawn];
      for (let draws = DRAWS_PER_OPTION * wanted; draws > 0 && options.length < wanted; draws--) {
        const option = legal.anyPlacement(drawn.size, random);
        if (legal.isFree(option) && !touches(option)) options.push(option);
      }
      return shipIn(
        place(
          options.reduce((best, next) => (riskAt(next) < riskAt(best) ? next : best), options[0] ?? drawn),
        ),
      );
    });
}

/** From 0 in a corner to 1 for a square two or more from every edge. */
function centrality({ rows, columns }: Board): Float64Array {
  const depth = (index: number, extent: number): number => Math.min(2, index, extent - 1 - index);
  return new Float64Array(rows * columns).map(
    (_, cell) => (depth(Math.floor(cell / columns), rows) + depth(cell % columns, columns)) / 4,
  );
}
