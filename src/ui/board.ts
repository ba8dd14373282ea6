/** The one drawing of a map in characters. */
import { type Board, formatRow, formatSquare, type Square } from "../core/square.ts";
import { TILE, type Tile, type Tiles } from "../core/tiles.ts";
import { type Line, type Span, STYLE, type Style } from "./line.ts";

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

/** Where everything goes on a map of one size, for drawing it and for telling what a click hit. */
export class Grid {
  private readonly labelWidth: number;
  /** Narrow squares have their numbers written downwards, in two rows. */
  private readonly headerHeight: number;

  constructor(
    readonly board: Board,
    readonly scale: Scale,
    readonly window: Window = { row: 0, column: 0, rows: board.rows, columns: board.columns },
  ) {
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
    const column = this.columns().findIndex(
      (_, index) => x >= this.leftOf(index) && x < this.leftOf(index) + this.scale.width,
    );
    if (row < 0 || row >= this.window.rows || column < 0) return undefined;
    return { row: this.window.row + row, column: this.window.column + column };
  }

  draw(drawing: Drawing): Line[] {
    const lines = this.header(drawing.cursor);
    for (let row = this.window.row; row < this.window.row + this.window.rows; row++) {
      const label = formatRow(row).padStart(formatRow(this.board.rows - 1).length);
      const style = row === drawing.cursor?.row ? STYLE.accent : STYLE.faint;
      lines.push(
        this.row([label.padEnd(this.labelWidth), style], (column) => this.square(drawing, { row, column })),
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

  private square({ tiles, marked, cursor, tinted }: Drawing, square: Square): Span {
    const tile = tiles[square.row][square.column] as Tile;
    const name = formatSquare(square);
    const roomy = this.scale.width >= 3;
    let style = tinted?.get(name) ?? TILE_STYLES[tile];
    let text: string = tile;
    if (marked?.includes(name)) {
      if (roomy) text = `[${tile}]`;
      style = { ...style, bold: true, underline: !roomy };
    }
    if (cursor?.row === square.row && cursor.column === square.column) {
      if (roomy) text = `>${tile}<`;
      style = { ...(tile === TILE.water ? STYLE.accent : style), inverse: true };
    }
    return [this.centred(text), style];
  }

  private centred(text: string): string {
    const { width } = this.scale;
    return text.padStart(Math.floor(width / 2) + (text.length === 3 ? 2 : 1)).padEnd(width);
  }

  private row(label: Span, span: (column: number) => Span): Line {
    const grouped = this.scale.width === 1;
    return [
      label,
      ...this.columns().flatMap((column, index) =>
        grouped && index > 0 && index % GROUP === 0 ? [" ", span(column)] : [span(column)],
      ),
    ];
  }

  private columns(): number[] {
    return Array.from({ length: this.window.columns }, (_, index) => this.window.column + index);
  }

  private leftOf(index: number): number {
    return (
      this.labelWidth + index * this.scale.width + (this.scale.width === 1 ? Math.floor(index / GROUP) : 0)
    );
  }
}
