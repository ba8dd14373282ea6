/** What may make an opponent choose one placement over another. */

import type { Board } from "../../game/board/square.ts";
import { sum } from "../../game/numbers.ts";
import type { Placements } from "../../odds/placements.ts";
import type { MatchHistory } from "./match-history.ts";

type SquareMap = (history: MatchHistory, board: Board) => Float64Array;

const byPlace =
  (worth: (row: number, column: number, ring: number) => number): SquareMap =>
  (_, { rows, columns }) =>
    new Float64Array(rows * columns).map((_, cell) => {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      return worth(row, column, Math.min(row, column, rows - 1 - row, columns - 1 - column));
    });

/** Each is standardised over the board, and summed over a placement's squares. The first is the edge. */
const HABITS: readonly SquareMap[] = [
  byPlace((_row, _column, ring) => Number(ring === 0)),
  byPlace((_row, _column, ring) => ring),
  byPlace((row) => row),
  byPlace((_row, column) => column),
  ({ theirShips }, board) => blurred(theirShips.ever, board),
  ({ theirShips }) => theirShips.ever,
];
const REACTIONS: readonly SquareMap[] = [
  ({ theirShips }) => theirShips.lately,
  ({ theirShips }) => theirShips.last,
  ({ ourHits }) => ourHits.ever,
  ({ ourHits }) => ourHits.lately,
  ({ ourEarlyShots }) => ourEarlyShots.ever,
  ({ ourEarlyShots }) => ourEarlyShots.lately,
  ({ ourEarlyShots }) => ourEarlyShots.last,
  ({ ourShots }) => ourShots.ever,
  ({ ourShots }) => ourShots.lately,
  ({ theirEarlyShots }) => theirEarlyShots.ever,
];
const MAPS = [...HABITS, ...REACTIONS];

/** The features of a whole placement, which come first in a row. Touching depends on the other ships, so `write` leaves it 0. */
export const FEATURE = {
  touchesSide: 0,
  touchesCorner: 1,
  down: 2,
  reachesEdge: 3,
  usedEver: 4,
  usedLately: 5,
};
const WHOLE = Object.keys(FEATURE).length;
export const FEATURES = WHOLE + MAPS.length;

/** How large each coefficient is expected to be, for an opponent that has only habits, and for one that also reacts. */
const OF_HABITS = [1.5, 1, 0.5, 1.5, 0.5, 0.5, ...HABITS.map(() => 0.15)];
export const SPREADS = { habits: OF_HABITS, all: [...OF_HABITS, ...REACTIONS.map(() => 0.2)] };

/** Games' worth of uniform placing with which the counts of used placements start. */
const ASSUMED_GAMES = 4;

/** The features of every placement, as the history stands. */
export class PlacingFeatures {
  /** For each direction, square and map: the sum from there to the edge, so that a placement costs one subtraction. */
  private readonly tails: Float64Array[];
  private readonly edge: Float64Array;
  private readonly rarity: Float64Array;

  constructor(
    private readonly placements: Placements,
    private readonly history: MatchHistory,
  ) {
    const { board, cells, all, kind, ships } = placements;
    const raw = MAPS.map((map) => map(history, board));
    const maps = raw.map(standardised);
    [this.edge] = raw;
    this.tails = [1, board.columns].map((step) => {
      const tails = new Float64Array((cells + step) * maps.length);
      for (let cell = cells - 1; cell >= 0; cell--)
        for (let map = 0; map < maps.length; map++)
          tails[cell * maps.length + map] = maps[map][cell] + tails[(cell + step) * maps.length + map];
      return tails;
    });
    this.rarity = new Float64Array(ships.length);
    for (const placement of all) this.rarity[kind[placement]] += 1 / ships[kind[placement]];
  }

  write(placement: number, rows: Float64Array, at: number): void {
    const { placements, edge } = this;
    const { theirPlacements, games } = this.history;
    const [head, step, size] = [
      placements.head[placement],
      placements.step[placement],
      placements.sizeOf(placement),
    ];
    const down = placements.isDown(placement);
    const rarity = this.rarity[placements.kind[placement]];
    rows[at + FEATURE.down] = Number(down);
    rows[at + FEATURE.reachesEdge] = Math.max(edge[head], edge[head + step * (size - 1)]);
    rows[at + FEATURE.usedEver] = logUse(rarity * theirPlacements.ever[placement], games.ever[0]);
    rows[at + FEATURE.usedLately] = logUse(rarity * theirPlacements.lately[placement], games.lately[0]);
    const tails = this.tails[Number(down)];
    const [from, to] = [head * MAPS.length, (head + step * size) * MAPS.length];
    for (let map = 0; map < MAPS.length; map++) rows[at + WHOLE + map] = tails[from + map] - tails[to + map];
  }
}

/** The log of how much more than its share a placement has been used, and 0 if it has not been. */
function logUse(uses: number, games: number): number {
  return uses > 0 ? Math.log1p(uses / (games + ASSUMED_GAMES)) : 0;
}

function standardised(map: Float64Array): Float64Array {
  const mean = sum(map) / map.length;
  const deviation = Math.sqrt(sum(map.map((value) => (value - mean) ** 2)) / map.length);
  return map.map((value) => (deviation > 1e-9 ? (value - mean) / deviation : 0));
}

/** Each square's mean with the eight around it, so that a favourite region shows in a few games. */
function blurred(map: Float64Array, { rows, columns }: Board): Float64Array {
  return map.map((_, cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    let [total, squares] = [0, 0];
    for (let r = Math.max(0, row - 1); r <= Math.min(rows - 1, row + 1); r++)
      for (let c = Math.max(0, column - 1); c <= Math.min(columns - 1, column + 1); c++, squares++)
        total += map[r * columns + c];
    return total / squares;
  });
}
