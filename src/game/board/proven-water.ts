import type { Rules } from "../events.ts";
import { tooNear } from "./ship.ts";
import { allSquares, besideOf, cellOf, isOnBoard, type Square } from "./square.ts";
import { isStruck, TILE, type Tiles, tileAt } from "./tiles.ts";

/**
 * The unshot cells that a rule alone shows to be water, without checking where the other ships would fit:
 * those too near a ship that they cannot be part of, and under `close` those beside a plain miss.
 */
export function provenWater(radar: Tiles, rules: Rules): Set<number> {
  const cells = new Set<number>();
  if (rules.gap === "none" && !rules.close) return cells;
  const prove = (square: Square): void => {
    if (isOnBoard(square, rules) && tileAt(radar, square) === TILE.water) cells.add(cellOf(square, rules));
  };
  for (const square of allSquares(rules)) {
    const tile = tileAt(radar, square);
    if (rules.close && tile === TILE.miss) besideOf(square, rules).forEach(prove);
    if (rules.gap === "none" || !isStruck(tile)) continue;
    const [across, down] = [runFrom(square, 0, 1, radar), runFrom(square, 1, 0, radar)];
    const isWreck = [...across, ...down].includes(TILE.sunk);
    for (const rows of [-1, 0, 1]) {
      for (const columns of [-1, 0, 1]) {
        const mayContinueShip =
          !isWreck && ((rows === 0 && down.length === 1) || (columns === 0 && across.length === 1));
        if (!mayContinueShip && tooNear(Math.abs(rows), Math.abs(columns), rules.gap))
          prove({ row: square.row + rows, column: square.column + columns });
      }
    }
  }
  return cells;
}

/** The struck tiles in an unbroken line through a square. Where ships may not touch, they are one ship. */
function runFrom({ row, column }: Square, rows: number, columns: number, radar: Tiles): string[] {
  const at = (step: number): ReturnType<typeof tileAt> =>
    tileAt(radar, { row: row + step * rows, column: column + step * columns });
  const run: string[] = [];
  for (let step = 0; isStruck(at(step)); step++) run.push(at(step) as string);
  for (let step = -1; isStruck(at(step)); step--) run.push(at(step) as string);
  return run;
}
