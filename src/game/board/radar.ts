import type { Answer, Direction, Ship, SquareName, SunkShip } from "../events.ts";
import { squaresOf } from "./ship.ts";
import { formatSquare, type Square, squareOf } from "./square.ts";
import { putTile, TILE, type Tiles, tileAt } from "./tiles.ts";

/** The size of the ship that each hit struck, where the rules tell it. */
export type HitSizes = Readonly<Record<SquareName, number>>;

/** The sizes after one more answer. They are undefined until a hit tells a size. */
export function withHitSize(
  sizes: HitSizes | undefined,
  { square, result, ship }: Answer,
): HitSizes | undefined {
  return result === "hit" && ship ? Object.freeze({ ...sizes, [square]: ship.size }) : sizes;
}

/** The radar after one more answer. It never sees a fleet, so it cannot give one away. */
export function plot(before: Tiles, answer: Answer, fleetGone: boolean, sizes?: HitSizes): string[] {
  const radar = [...before];
  const square = squareOf(answer.square);
  putTile(radar, square, TILE[answer.result]);
  for (const faded of answer.cleared?.map(squareOf) ?? []) {
    if (tileAt(radar, faded) === TILE.close) putTile(radar, faded, TILE.miss);
  }
  if (fleetGone) return radar.map((row) => row.replaceAll(TILE.hit, TILE.sunk));
  const wreck = answer.result === "sunk" && answer.ship;
  for (const part of wreck ? provenWreck(before, square, wreck, sizes) : []) {
    if (tileAt(radar, part) === TILE.hit) putTile(radar, part, TILE.sunk);
  }
  return radar;
}

export function isLocated(ship: Partial<SunkShip>): ship is Ship {
  return ship.square !== undefined;
}

/** The squares that belong to the sunk ship however it lay. */
function provenWreck(radar: Tiles, square: Square, ship: SunkShip, sizes?: HitSizes): Square[] {
  if (isLocated(ship)) return squaresOf(ship);
  const mayBelong = (part: Square): boolean =>
    tileAt(radar, part) === TILE.hit && (!sizes || sizes[formatSquare(part)] === ship.size);
  const runs = (["horizontal", "vertical"] as const).flatMap((direction) =>
    runsThrough(square, ship.size, direction, mayBelong),
  );
  const inEveryRun = (part: Square): boolean =>
    runs.every((run) => run.some(({ row, column }) => row === part.row && column === part.column));
  return runs[0]?.filter(inEveryRun) ?? [];
}

/** The straight runs of a size through a square whose other squares may all belong to the ship. */
function runsThrough(
  { row, column }: Square,
  size: number,
  direction: Direction,
  mayBelong: (part: Square) => boolean,
): Square[][] {
  const along = (step: number): Square =>
    direction === "horizontal" ? { row, column: column + step } : { row: row + step, column };
  let [first, last] = [0, 0];
  while (first > 1 - size && mayBelong(along(first - 1))) first--;
  while (last < size - 1 && mayBelong(along(last + 1))) last++;
  const runs: Square[][] = [];
  for (let start = first; start + size - 1 <= last; start++) {
    runs.push(Array.from({ length: size }, (_, step) => along(start + step)));
  }
  return runs;
}
