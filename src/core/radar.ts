import type { Answer, Direction, Ship, SunkShip } from "./events.ts";
import { squaresOf } from "./ship.ts";
import { type Square, squareOf } from "./square.ts";
import { putTile, TILE, type Tiles, tileAt } from "./tiles.ts";

/** The radar after one more answer. It never sees a fleet, so it cannot give one away. */
export function plot(before: Tiles, answer: Answer, fleetGone: boolean): string[] {
  const radar = [...before];
  const square = squareOf(answer.square);
  putTile(radar, square, TILE[answer.result]);
  for (const faded of answer.cleared?.map(squareOf) ?? []) {
    if (tileAt(radar, faded) === TILE.close) putTile(radar, faded, TILE.miss);
  }
  if (fleetGone) return radar.map((row) => row.replaceAll(TILE.hit, TILE.sunk));
  for (const part of answer.ship ? provenWreck(before, square, answer.ship) : []) {
    if (tileAt(radar, part) === TILE.hit) putTile(radar, part, TILE.sunk);
  }
  return radar;
}

export function isLocated(ship: Partial<SunkShip>): ship is Ship {
  return ship.square !== undefined;
}

/** The squares that belong to the sunk ship however it lay. */
function provenWreck(radar: Tiles, square: Square, ship: SunkShip): Square[] {
  if (isLocated(ship)) return squaresOf(ship);
  const runs = (["horizontal", "vertical"] as const).flatMap((direction) =>
    runsThrough(radar, square, ship.size, direction),
  );
  const inEveryRun = (part: Square): boolean =>
    runs.every((run) => run.some(({ row, column }) => row === part.row && column === part.column));
  return runs[0]?.filter(inEveryRun) ?? [];
}

/** The straight runs of a size through a square whose other squares are all hits on ships afloat. */
function runsThrough(radar: Tiles, { row, column }: Square, size: number, direction: Direction): Square[][] {
  const along = (step: number): Square =>
    direction === "horizontal" ? { row, column: column + step } : { row: row + step, column };
  let [first, last] = [0, 0];
  while (first > 1 - size && tileAt(radar, along(first - 1)) === TILE.hit) first--;
  while (last < size - 1 && tileAt(radar, along(last + 1)) === TILE.hit) last++;
  const runs: Square[][] = [];
  for (let start = first; start + size - 1 <= last; start++) {
    runs.push(Array.from({ length: size }, (_, step) => along(start + step)));
  }
  return runs;
}
