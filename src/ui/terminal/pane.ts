import type { Ink, Line, Style } from "../../app/words/line.ts";

export interface PaneSize {
  readonly width: number;
  readonly height: number;
  /** Of the screen itself. */
  readonly ink?: Ink;
  /** False where the mouse is left to the terminal. */
  readonly mouse?: boolean;
}

export interface Rect extends PaneSize {
  readonly left: number;
  readonly top: number;
}

/** A box on the screen. With a label it has a border, which takes a character on each side. */
export interface Pane extends Rect {
  readonly lines: readonly Line[];
  readonly label?: string;
  /** Of the border and the label, for the pane that matters now. */
  readonly tone?: Style;
}

export interface Key {
  /** As blessed names it: `left`, `enter`, `S-tab`, or the character in lower case, whatever Caps Lock says. */
  readonly name: string;
  /** Set for a printable character. */
  readonly text?: string;
}

/** One full-screen view. It draws itself from its own state, and handles keys and clicks. */
export interface Stage {
  draw(size: PaneSize): Pane[];
  press(key: Key): void;
  /** Pasted text, as one line. It is dropped unless the stage has somewhere to type it. */
  paste?(text: string): void;
  click?(x: number, y: number): void;
  /** Ctrl-C or Ctrl-D. */
  interrupt(): void;
}

export function row(top: number, width: number, line: Line): Pane {
  return { left: 0, top, width, height: 1, lines: [line] };
}

export function contains({ left, top, width, height }: Rect, x: number, y: number): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}
