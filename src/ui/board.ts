/** The one drawing of a map in characters. */
import { clamp } from "../core/numbers.ts";
import { type Board, formatRow, formatSquare, type Square, squareOf } from "../core/square.ts";
import { TILE, type Tile, type Tiles, tileAt } from "../core/tiles.ts";
import { type Line, type Span, STYLE, type Style, styleOf, textOf } from "./line.ts";

/** Characters to a square. */
export interface Scale {
  readonly width: number;
  readonly height: number;
}

/** The part of a board that is drawn. */
export interface Window extends Square, Board {}

export interface Drawing {
  readonly tiles: Tiles;
  /** The latest shots, by name. */
  readonly marked?: readonly string[];
  readonly cursor?: Square;
  /** Chances to write on the squares that are still to be shot at. */
  readonly heat?: readonly (readonly number[])[];
  /** Styles that replace the tiles' own, by square name. */
  readonly tinted?: ReadonlyMap<string, Style>;
}

export const TILE_STYLES: Readonly<Record<Tile, Style>> = {
  [TILE.water]: { color: 31 },
  [TILE.ship]: { color: 35, bold: true },
  [TILE.miss]: { color: 244 },
  [TILE.close]: { color: 214, bold: true },
  [TILE.hit]: { color: 203, bold: true },
  [TILE.sunk]: { color: 231, background: 124, bold: true },
};

/** Squares one character wide are set in groups, so that the eye can count them. */
const GROUP = 5;

/** Backgrounds from the coldest square to the hottest on the map. */
const HEAT = [17, 19, 25, 31, 72, 142, 214, 208, 196];

export function legend(close: boolean): Line[] {
  const words = {
    water: "unshot",
    ship: "ship",
    miss: close ? "water" : "miss",
    ...(close && { close: "close" }),
    hit: "hit",
    sunk: "sunk",
  };
  return Object.entries(words).map(([name, word]): Line => {
    const tile = TILE[name as keyof typeof TILE];
    return [
      [tile, TILE_STYLES[tile]],
      [` ${word}`, STYLE.faint],
    ];
  });
}

function isUnshot(tiles: Tiles, square: Square): boolean {
  return tileAt(tiles, square) === TILE.water || tileAt(tiles, square) === TILE.ship;
}

/** Where everything goes on a map of one size, for drawing it and for telling what a click hit. */
export class Grid {
  private readonly columns: readonly number[];
  private readonly labelWidth: number;
  /** Narrow squares have their numbers written downwards, in two rows. */
  private readonly headerHeight: number;

  constructor(
    readonly board: Board,
    readonly scale: Scale,
    readonly window: Window = { row: 0, column: 0, rows: board.rows, columns: board.columns },
  ) {
    this.columns = Array.from({ length: window.columns }, (_, index) => window.column + index);
    this.labelWidth = formatRow(board.rows - 1).length + (scale.width === 2 ? 0 : 1);
    this.headerHeight = scale.width < 3 && board.columns > 9 ? 2 : 1;
  }

  get width(): number {
    return this.leftOf(this.window.columns - 1) + this.scale.width;
  }

  get height(): number {
    return this.headerHeight + this.window.rows * this.scale.height;
  }

  squareAt(x: number, y: number): Square | undefined {
    const row = Math.floor((y - this.headerHeight) / this.scale.height);
    const column = this.columns.findIndex(
      (_, index) => x >= this.leftOf(index) && x < this.leftOf(index) + this.scale.width,
    );
    if (row < 0 || row >= this.window.rows || column < 0) return undefined;
    return { row: this.window.row + row, column: this.window.column + column };
  }

  draw(drawing: Drawing): Line[] {
    const lines = this.header(drawing.cursor);
    const marked = drawing.marked?.map(squareOf) ?? [];
    const hottest = Math.max(
      0,
      ...(drawing.heat ?? []).map((chances, row) =>
        Math.max(...chances.map((chance, column) => (isUnshot(drawing.tiles, { row, column }) ? chance : 0))),
      ),
    );
    for (let row = this.window.row; row < this.window.row + this.window.rows; row++) {
      const label = formatRow(row).padStart(formatRow(this.board.rows - 1).length);
      const style = row === drawing.cursor?.row ? STYLE.accent : STYLE.faint;
      lines.push(
        this.row([label.padEnd(this.labelWidth), style], (column) =>
          this.square(drawing, { row, column }, marked, hottest),
        ),
      );
      for (let extra = 1; extra < this.scale.height; extra++) lines.push([]);
    }
    return lines;
  }

  private header(cursor?: Square): Line[] {
    const numbers = (digits: (number: string) => string): Line =>
      this.row(" ".repeat(this.labelWidth), (column) => [
        this.centred(digits(String(column + 1))),
        column === cursor?.column ? STYLE.accent : STYLE.faint,
      ]);
    if (this.headerHeight === 1) return [numbers((number) => number)];
    return [0, 1].map((place) => numbers((number) => number.padStart(2)[place]));
  }

  private square(
    { tiles, cursor, tinted, heat }: Drawing,
    square: Square,
    marked: readonly Square[],
    hottest: number,
  ): Span {
    const tile = tiles[square.row][square.column] as Tile;
    const roomy = this.scale.width >= 3;
    let style = tinted?.get(formatSquare(square)) ?? TILE_STYLES[tile];
    let text: string = tile;
    const chance = heat && isUnshot(tiles, square) ? heat[square.row][square.column] : 0;
    if (chance > 0) {
      const level = Math.round((chance / hottest) * (HEAT.length - 1));
      // Narrow squares have room for one digit: the heat, from 1 to 9.
      text = roomy ? String(clamp(Math.round(100 * chance), 1, 99)) : String(level + 1);
      style = {
        background: HEAT[level],
        color: level < 4 ? 231 : 16,
        bold: chance === hottest,
        underline: tile === TILE.ship,
      };
    }
    if (marked.some(({ row, column }) => row === square.row && column === square.column)) {
      if (roomy) text = `[${tile}]`;
      style = { ...style, bold: true, underline: !roomy };
    }
    if (cursor?.row === square.row && cursor.column === square.column) {
      if (roomy && chance === 0) text = `>${tile}<`;
      style = { ...(tile === TILE.water ? STYLE.accent : style), inverse: true };
    }
    return [this.centred(text), style];
  }

  private centred(text: string): string {
    const { width } = this.scale;
    return width === 1
      ? text
      : text.padStart(Math.floor(width / 2) + (text.length === 3 ? 2 : 1)).padEnd(width);
  }

  /** Neighbours of one style make one span, which spares whoever draws them. */
  private row(label: Span, span: (column: number) => Span): Line {
    const spans = [label];
    for (const [index, column] of this.columns.entries()) {
      if (this.scale.width === 1 && index > 0 && index % GROUP === 0) spans.push(" ");
      const [last, next] = [spans[spans.length - 1], span(column)];
      if (styleOf(last) === styleOf(next))
        spans[spans.length - 1] = [textOf(last) + textOf(next), styleOf(next)];
      else spans.push(next);
    }
    return spans;
  }

  private leftOf(index: number): number {
    return (
      this.labelWidth + index * this.scale.width + (this.scale.width === 1 ? Math.floor(index / GROUP) : 0)
    );
  }
}
