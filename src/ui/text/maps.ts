import type { Board } from "../../core/square.ts";
import type { Tiles } from "../../core/tiles.ts";
import type { Odds } from "../../odds/odds.ts";
import { type Drawing, Grid } from "../board.ts";
import { type Line, padded, STYLE, widthOf } from "../line.ts";
import { fleetInWords, type Waters } from "../scene.ts";

const GUTTER = 4;

export function mapLines(title: string, drawing: Drawing, board: Board, width: number): Line[] {
  const roomy = new Grid(board, { width: 3, height: 1 });
  const grid = roomy.width <= width ? roomy : new Grid(board, { width: 2, height: 1 });
  return [[[title, STYLE.strong]], ...grid.draw(drawing)];
}

/** Both maps, side by side where the width allows. */
export function sceneLines(scene: readonly Waters[], board: Board, width: number): Line[] {
  const [left, right] = scene.map((waters) =>
    mapLines(`${waters.title}: ${fleetInWords(waters)}`, { tiles: waters.tiles }, board, width),
  );
  const [leftWidth, rightWidth] = [left, right].map((lines) => Math.max(...lines.map(widthOf)));
  if (leftWidth + GUTTER + rightWidth > width) return [...left, [], ...right];
  return left.map((line, row) => [...padded(line, leftWidth + GUTTER), ...right[row]]);
}

export function heatLines(title: string, tiles: Tiles, { odds }: Odds, board: Board): Line[] {
  return mapLines(title, { tiles, heat: odds }, board, Number.POSITIVE_INFINITY);
}
