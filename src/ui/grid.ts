/** Where everything goes on a map in characters, for drawing it and for telling what a click hit. */

import { type Line, type Span, STYLE, type Style, styleOf, textOf } from "../app/words/line.ts";
import { type Board, formatRow, type Square } from "../game/board/square.ts";

/** Characters to a square. */
export interface Scale {
  readonly width: number;
  readonly height: number;
}

/** The part of a board that is drawn. */
export interface Window extends Square, Board {}

/** A square whose row and column labels stand out. */
export interface Pointer extends Square {
  readonly style: Style;
}

/** Squares one character wide are set in groups, so that the eye can count them. */
const GROUP = 5;

/** Text in the middle of a square's width. A number has its last digit there, and "[x]" its tile. */
export function centred(text: string, { width }: Scale): string {
  const overhang = /^\D.\D$/.test(text) ? 1 : 0;
  return width === 1 ? text : text.padStart(Math.floor(width / 2) + 1 + overhang).padEnd(width);
}

/** The row of a square that holds its text. */
export function middleRow({ height }: Scale): number {
  return (height - 1) >> 1;
}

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

  /** `drawSquare` gives one line for each row of a square, and `gapBefore` the space between two groups. */
  draw(
    drawSquare: (square: Square) => readonly Line[],
    pointer?: Pointer,
    gapBefore: (square: Square) => Span = () => " ",
  ): Line[] {
    const lines = this.header(pointer);
    for (let row = this.window.row; row < this.window.row + this.window.rows; row++) {
      const squares = this.columns.map((column) => drawSquare({ row, column }));
      const name = formatRow(row).padStart(formatRow(this.board.rows - 1).length);
      const style = row === pointer?.row ? pointer.style : STYLE.faint;
      for (let part = 0; part < this.scale.height; part++) {
        const label = (part === middleRow(this.scale) ? name : "").padEnd(this.labelWidth);
        lines.push(
          this.row(
            [label, style],
            (index) => squares[index][part],
            (column) => gapBefore({ row, column }),
          ),
        );
      }
    }
    return lines;
  }

  private header(pointer?: Pointer): Line[] {
    const numbers = (digits: (number: string) => string): Line =>
      this.row(
        " ".repeat(this.labelWidth),
        (index) => {
          const column = this.columns[index];
          const style = column === pointer?.column ? pointer.style : STYLE.faint;
          return [[centred(digits(String(column + 1)), this.scale), style]];
        },
        () => " ",
      );
    if (this.headerHeight === 1) return [numbers((number) => number)];
    return [0, 1].map((place) => numbers((number) => number.padStart(2)[place]));
  }

  /** Neighbours of one style make one span, which spares whoever draws them. */
  private row(label: Span, spansAt: (index: number) => Line, gapBefore: (column: number) => Span): Line {
    const spans: Span[] = [];
    let [text, style] = [textOf(label), styleOf(label)];
    const add = (span: Span): void => {
      if (styleOf(span) !== style) {
        spans.push([text, style]);
        text = "";
        style = styleOf(span);
      }
      text += textOf(span);
    };
    this.columns.forEach((column, index) => {
      if (this.scale.width === 1 && index > 0 && index % GROUP === 0) add(gapBefore(column));
      spansAt(index).forEach(add);
    });
    return [...spans, [text, style]];
  }

  private leftOf(index: number): number {
    return (
      this.labelWidth + index * this.scale.width + (this.scale.width === 1 ? Math.floor(index / GROUP) : 0)
    );
  }
}
