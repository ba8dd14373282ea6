/** What is drawn on a map, in any medium. */

import { type Line, STYLE, type Style } from "../app/words/line.ts";
import { COLOR } from "../app/words/palette.ts";
import type { Square } from "../game/board/square.ts";
import { TILE, type Tile, type Tiles, tileAt } from "../game/board/tiles.ts";
import { clamp } from "../game/numbers.ts";
import type { Scale } from "./grid.ts";

export interface Drawing {
  readonly tiles: Tiles;
  /** Chances to write on the squares that are still to be shot at. */
  readonly heat?: readonly (readonly number[])[];
}

/** For tiles in text, without a sea behind them. */
export const TILE_STYLES: Readonly<Record<Tile, Style>> = {
  [TILE.water]: { color: COLOR.accent },
  [TILE.ship]: STYLE.good,
  [TILE.miss]: STYLE.faint,
  [TILE.close]: STYLE.warning,
  [TILE.hit]: STYLE.bad,
  [TILE.sunk]: { color: COLOR.white, background: COLOR.own.sunk[0], bold: true },
};

/** The tiles that these rules have, by name. */
export function tileWords(close: boolean): Partial<Record<keyof typeof TILE, string>> {
  return {
    water: "unshot",
    ship: "ship",
    miss: close ? "water" : "miss",
    ...(close && { close: "close" }),
    hit: "hit",
    sunk: "sunk",
  };
}

export function legend(close: boolean, styles = TILE_STYLES): Line[] {
  return Object.entries(tileWords(close)).map(([name, word]): Line => {
    const tile = TILE[name as keyof typeof TILE];
    return [
      [tile, styles[tile]],
      [` ${word}`, STYLE.faint],
    ];
  });
}

export interface SquareHeat {
  /** From 0 to 8. */
  readonly level: number;
  readonly text: string;
  readonly color: number;
  readonly background: number;
  readonly bold: boolean;
}

/** The heat of each square that has any, relative to the hottest on the map. */
export function heatOf(
  { tiles, heat }: Drawing,
  { width }: Pick<Scale, "width">,
): (square: Square) => SquareHeat | undefined {
  const chanceAt = (square: Square): number => {
    const tile = tileAt(tiles, square);
    return heat && (tile === TILE.water || tile === TILE.ship) ? heat[square.row][square.column] : 0;
  };
  const hottest = Math.max(
    0,
    ...(heat ?? []).map((chances, row) => Math.max(...chances.map((_, column) => chanceAt({ row, column })))),
  );
  return (square) => {
    const chance = chanceAt(square);
    if (chance <= 0) return undefined;
    const level = Math.round((chance / hottest) * (COLOR.heat.length - 1));
    return {
      level,
      text: heatText(chance, level, width),
      background: COLOR.heat[level],
      color: level < 4 ? COLOR.white : COLOR.black,
      bold: chance === hottest,
    };
  };
}

/** From two characters to a square up, the text leaves a space, so that neighbours do not run together. */
function heatText(chance: number, level: number, width: number): string {
  // There is room for one digit: the heat, from 1 to 9.
  if (width < 3) return String(level + 1);
  if (chance < 1) return String(clamp(Math.round(100 * chance), 1, 99));
  return width > 3 ? "100" : "!!";
}
