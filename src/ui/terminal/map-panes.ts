import { type ClockFace, titleWithClock } from "../../app/words/clock-face.ts";
import { type Line, STYLE } from "../../app/words/line.ts";
import type { Square } from "../../game/board/square.ts";
import { clamp } from "../../game/numbers.ts";
import { Grid } from "../grid.ts";
import type { Layout } from "./layout.ts";
import { type Painting, paintMap } from "./painted-map.ts";
import { contains, type Pane } from "./pane.ts";

export interface MapView extends Painting, Pick<Pane, "tone"> {
  readonly title: string;
  readonly clock?: ClockFace;
  /** The square to keep in sight when the board does not fit. */
  readonly focus?: Square;
}

/** The two maps of a screen. It remembers how far each has scrolled, and where it was drawn. */
export class MapPanes {
  private readonly origins: Square[] = [
    { row: 0, column: 0 },
    { row: 0, column: 0 },
  ];
  private drawn: { pane: Pane; grid: Grid; left: number }[] = [];

  draw({ grid, framed, maps, ink }: Layout, views: readonly MapView[]): Pane[] {
    this.drawn = views.map((view, index) => {
      const scrolled = this.scroll(grid, index, view.focus);
      // A narrow square shows one digit, which is not a percentage.
      const key = view.heat && grid.scale.width < 3 ? ", heat 1-9" : "";
      const title = titleWithClock(view.title, view.clock) + key + hiddenSides(scrolled);
      const margin = framed ? Math.floor((maps[index].width - 2 - grid.width) / 2) : 0;
      const lines = paintMap(scrolled, view, ink).map((line): Line => [" ".repeat(margin), ...line]);
      const pane: Pane = framed
        ? { ...maps[index], label: title, tone: view.tone, lines }
        : { ...maps[index], lines: [[[title, view.tone ?? STYLE.strong]], ...lines] };
      return { pane, grid: scrolled, left: pane.left + margin + (framed ? 1 : 0) };
    });
    return this.drawn.map(({ pane }) => pane);
  }

  /** The square of one of the maps under a point of the screen. */
  squareAt(index: number, x: number, y: number): Square | undefined {
    const map = this.drawn[index];
    return map && contains(map.pane, x, y)
      ? map.grid.squareAt(x - map.left, y - map.pane.top - 1)
      : undefined;
  }

  private scroll({ board, scale, window }: Grid, index: number, focus?: Square): Grid {
    const follow = (origin: number, target: number, span: number, total: number): number =>
      clamp(clamp(origin, target - span + 1, target), 0, total - span);
    const { row, column } = this.origins[index];
    this.origins[index] = {
      row: follow(row, focus?.row ?? row, window.rows, board.rows),
      column: follow(column, focus?.column ?? column, window.columns, board.columns),
    };
    return new Grid(board, scale, { ...window, ...this.origins[index] });
  }
}

/** Arrows towards the parts of a board that are out of sight. */
function hiddenSides({ board, window }: Grid): string {
  const arrows = [
    window.column > 0 && "←",
    window.row > 0 && "↑",
    window.row + window.rows < board.rows && "↓",
    window.column + window.columns < board.columns && "→",
  ].filter(Boolean);
  return arrows.length > 0 ? ` ${arrows.join("")}` : "";
}
