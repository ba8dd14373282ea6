import { fleetInWords, type Waters } from "../../app/maps/scene.ts";
import { titleWithClock } from "../../app/words/clock-face.ts";
import { type Line, padded, STYLE, type Style, widthOf } from "../../app/words/line.ts";
import { allSquares, type Board, formatSquare, type Square } from "../../game/board/square.ts";
import type { Tile, Tiles } from "../../game/board/tiles.ts";
import type { SquareName } from "../../game/events.ts";
import type { Odds } from "../../odds/odds.ts";
import { type Drawing, heatOf, TILE_STYLES } from "../board.ts";
import { centred, Grid } from "../grid.ts";

const GUTTER = 4;

/** `signs` stand in for the tiles of some squares. */
export function mapLines(
  title: string,
  drawing: Drawing,
  board: Board,
  width: number,
  signs: Readonly<Record<SquareName, readonly [string, Style]>> = {},
): Line[] {
  const percentAt = heatOf(drawing, { width: 4 });
  const hasHundred = allSquares(board).some((square) => percentAt(square)?.text === "100");
  const grids = (hasHundred ? [4, 3] : [3]).map((each) => new Grid(board, { width: each, height: 1 }));
  const grid = grids.find((each) => each.width <= width) ?? new Grid(board, { width: 2, height: 1 });
  const heatAt = heatOf(drawing, grid.scale);
  // Nothing but the tiles' own characters, which is what scripts and screen readers need.
  const drawSquare = (square: Square): Line[] => {
    const [tile, heat] = [drawing.tiles[square.row][square.column] as Tile, heatAt(square)];
    const [text, style] = signs[formatSquare(square)] ?? [heat?.text ?? tile, heat ?? TILE_STYLES[tile]];
    return [[[centred(text, grid.scale), style]]];
  };
  return [[[title, STYLE.strong]], ...grid.draw(drawSquare)];
}

/** One map or both, side by side where the width allows. */
export function sceneLines(scene: readonly Waters[], board: Board, width: number): Line[] {
  const [left, right] = scene.map((waters) =>
    mapLines(
      titleWithClock(`${waters.title}: ${fleetInWords(waters)}`, waters.clock),
      { tiles: waters.tiles },
      board,
      width,
    ),
  );
  return right ? sideBySide(left, right, width) : left;
}

/** Two maps of one height, or one above the other where the width does not allow it. */
export function sideBySide(left: readonly Line[], right: readonly Line[], width: number): Line[] {
  const [leftWidth, rightWidth] = [left, right].map((lines) => Math.max(...lines.map(widthOf)));
  if (leftWidth + GUTTER + rightWidth > width) return [...left, [], ...right];
  return left.map((line, row) => [...padded(line, leftWidth + GUTTER), ...right[row]]);
}

export function heatLines(title: string, tiles: Tiles, { odds }: Odds, board: Board): Line[] {
  return mapLines(title, { tiles, heat: odds }, board, Number.POSITIVE_INFINITY);
}
