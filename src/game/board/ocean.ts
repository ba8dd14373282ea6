import { announced } from "../announce.ts";
import type { Answer, Rules, Ship, SquareName } from "../events.ts";
import { shipAt, squaresOf } from "./ship.ts";
import { type Board, besideOf, formatSquare, type Square, squareOf } from "./square.ts";
import { isStruck, openWater, putTile, TILE, type Tiles, tileAt } from "./tiles.ts";

/** One player's ships, with their damage. */
export interface Ocean {
  /** 0 for water, otherwise the ship's place in `ships`, counted from 1. */
  readonly grid: readonly (readonly number[])[];
  readonly ships: readonly ShipAtSea[];
}

export interface ShipAtSea extends Ship {
  readonly hits: number;
  readonly sunk: boolean;
}

export function oceanOf(ships: readonly Ship[], board: Board): Ocean {
  const grid = Array.from({ length: board.rows }, () => new Array<number>(board.columns).fill(0));
  for (const [index, ship] of ships.entries()) {
    for (const { row, column } of squaresOf(ship)) grid[row][column] = index + 1;
  }
  return {
    grid,
    ships: ships.map(({ size, square, direction }) => ({
      ...shipAt(size, squareOf(square), direction),
      hits: 0,
      sunk: false,
    })),
  };
}

/** The ship's index in `ships`, or -1 for water. */
export function shipIndexAt(ocean: Ocean, { row, column }: Square): number {
  return ocean.grid[row][column] - 1;
}

/** The true answer to a shot. The attacker's radar records which squares were hit before. */
export function answerShot(ocean: Ocean, radar: Tiles, name: SquareName, rules: Rules): Answer {
  const target = squareOf(name);
  const staysUnhit = (square: Square): boolean =>
    shipIndexAt(ocean, square) >= 0 && !isStruck(tileAt(radar, square)) && formatSquare(square) !== name;
  const isClose = (square: Square): boolean => besideOf(square, rules).some(staysUnhit);

  const index = shipIndexAt(ocean, target);
  if (index < 0) return { square: name, result: rules.close && isClose(target) ? "close" : "miss" };

  const ship = ocean.ships[index];
  const answer: Answer = { square: name, result: ship.hits + 1 === ship.size ? "sunk" : "hit" };
  const told = announced(rules.announce, answer.result, ship);
  if (told) answer.ship = told;
  const faded = besideOf(target, rules).filter(
    (square) => tileAt(radar, square) === TILE.close && !isClose(square),
  );
  if (faded.length > 0) answer.cleared = faded.map(formatSquare);
  return answer;
}

/** The owner's map: the ships, under the shots that the enemy's radar records. */
export function ownMap(ocean: Ocean, enemyRadar: Tiles): string[] {
  const tiles = enemyRadar.map((row) => row.replaceAll(TILE.close, TILE.miss));
  for (const ship of ocean.ships) {
    for (const square of squaresOf(ship)) {
      const struck = isStruck(tileAt(enemyRadar, square));
      putTile(tiles, square, ship.sunk ? TILE.sunk : struck ? TILE.hit : TILE.ship);
    }
  }
  return tiles;
}

/** Ships on open water, as while they are being placed. */
export function fleetMap(ships: readonly Ship[], board: Board): string[] {
  return ownMap(oceanOf(ships, board), openWater(board));
}
