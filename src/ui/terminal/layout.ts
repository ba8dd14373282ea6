import type { Ink } from "../../app/words/line.ts";
import type { Board } from "../../game/board/square.ts";
import { clamp } from "../../game/numbers.ts";
import { Grid, type Scale } from "../grid.ts";
import type { PaneSize, Rect } from "./pane.ts";

/** The least room that a screen's other panes can do with, under the maps or beside them. */
export interface RequiredRoom {
  readonly rowsBelow: number;
  readonly columnsBeside: number;
}

export interface Layout {
  readonly grid: Grid;
  readonly ink: Ink;
  readonly framed: boolean;
  readonly maps: readonly [Rect, Rect];
  /** What is left, but for the bottom row, which is the prompt's. */
  readonly rest: Rect;
  /** If not, the top row is free for a title. */
  readonly beside: boolean;
}

const SCALES: readonly Scale[] = [
  { width: 7, height: 3 },
  { width: 5, height: 2 },
  { width: 4, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
  { width: 1, height: 1 },
];
const NARROWEST_MAP = 18;
const GUTTER = 2;

/** The roomiest squares with which the maps fit; failing that, as much of the board as does. One map has both places. */
export function layOut(size: PaneSize, board: Board, needs: RequiredRoom, count: 1 | 2 = 2): Layout {
  const fits = ({ rest, maps, beside }: Layout): boolean =>
    beside
      ? rest.width >= needs.columnsBeside && maps[0].height < size.height
      : rest.height >= needs.rowsBelow && maps[1].left + maps[1].width <= size.width;
  for (const scale of SCALES) {
    const grid = new Grid(board, scale);
    const whole = [true, false]
      .flatMap((framed) => [false, true].map((beside) => place(size, grid, count, framed, beside)))
      .find(fits);
    if (whole) return whole;
  }
  const beside = size.width >= needs.columnsBeside + count * (NARROWEST_MAP + GUTTER);
  const width = Math.floor((size.width - (beside ? needs.columnsBeside + GUTTER : 0) - GUTTER) / count);
  const rows = clamp(size.height - 4 - (beside ? 0 : 1 + Math.min(needs.rowsBelow, 4)), 1, board.rows);
  for (let columns = board.columns; ; columns--) {
    const grid = new Grid(board, { width: 1, height: 1 }, { row: 0, column: 0, rows, columns });
    if (grid.width <= width || columns === 1) return place(size, grid, count, false, beside, 0);
  }
}

function place(
  size: PaneSize,
  grid: Grid,
  count: number,
  framed: boolean,
  beside: boolean,
  narrowest = NARROWEST_MAP,
): Layout {
  const width = Math.max(narrowest, grid.width + (framed ? 4 : 0));
  const height = grid.height + (framed ? 2 : 1);
  const both = count * (width + GUTTER) - GUTTER;
  const left = beside ? 0 : Math.max(0, Math.floor((size.width - both) / 2));
  const top = beside ? 0 : 1;
  const margin = clamp(Math.floor((size.width - 78) / 2), 0, left);
  const rest = beside
    ? { left: both + GUTTER, top: 0, width: size.width - both - GUTTER, height: size.height - 1 }
    : {
        left: margin,
        top: top + height,
        width: size.width - 2 * margin,
        height: size.height - top - height - 1,
      };
  return {
    grid,
    ink: size.ink ?? "color",
    framed,
    beside,
    rest,
    maps: [
      { left, top, width, height },
      { left: left + both - width, top, width, height },
    ],
  };
}

const CARD = { least: 34, most: 56 };

/** One map under a title row, with room under it and for a card beside it. */
export function layOutWithCard(size: PaneSize, board: Board): { layout: Layout; under: Rect; card: Rect } {
  // The layout is for two maps, so it is given twice the room of one.
  const twice = { ...size, width: 2 * Math.max(10, size.width - CARD.least) };
  const layout = layOut(twice, board, { rowsBelow: 3, columnsBeside: Number.POSITIVE_INFINITY });
  const [{ width, height }] = layout.maps;
  const cardWidth = Math.min(CARD.most, size.width - width - 1);
  const map = { left: (size.width - width - 1 - cardWidth) >> 1, top: 1, width, height };
  return {
    layout: { ...layout, maps: [map, map] },
    under: { ...map, top: 1 + height, height: size.height - height - 2 },
    card: { left: map.left + width + 1, top: 1, width: cardWidth, height: size.height - 2 },
  };
}
