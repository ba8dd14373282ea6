import type { Board, Square } from "./square.ts";

export const TILE = { water: ".", ship: "*", miss: "O", close: "?", hit: "x", sunk: "X" } as const;
export type Tile = (typeof TILE)[keyof typeof TILE];

/** A map: one string a row, one tile a character. */
export type Tiles = readonly string[];

export function openWater({ rows, columns }: Board): string[] {
  return new Array<string>(rows).fill(TILE.water.repeat(columns));
}

/** Off the map there is no tile. */
export function tileAt(tiles: Tiles, { row, column }: Square): Tile | undefined {
  return tiles[row]?.[column] as Tile | undefined;
}

export function putTile(tiles: string[], { row, column }: Square, tile: Tile): void {
  tiles[row] = tiles[row].slice(0, column) + tile + tiles[row].slice(column + 1);
}

export function isStruck(tile: Tile | undefined): boolean {
  return tile === TILE.hit || tile === TILE.sunk;
}
