/** Styled text, which the full screen and line mode both draw. */
import { eastAsianWidth } from "get-east-asian-width";
import { sanitize } from "../../game/text.ts";
import { basicColor, COLOR } from "./palette.ts";

export interface Style {
  /** Of the 256 terminal colours. */
  readonly color?: number;
  readonly background?: number;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
  /** Its background matters, so without colour it is inverse. */
  readonly solid?: boolean;
}

export type Span = string | readonly [text: string, style: Style];
export type Line = readonly Span[];

export const STYLE = {
  plain: {},
  strong: { bold: true },
  faint: { color: COLOR.faint },
  accent: { color: COLOR.accent, bold: true },
  good: { color: COLOR.good, bold: true },
  warning: { color: COLOR.warning, bold: true },
  bad: { color: COLOR.bad, bold: true },
  selected: { inverse: true },
} satisfies Record<string, Style>;

export const textOf = (span: Span): string => (typeof span === "string" ? span : span[0]);
export const styleOf = (span: Span): Style => (typeof span === "string" ? STYLE.plain : span[1]);
const NARROWEST_COLUMN = 7;
const ASCII = /^[ -~]*$/;

/** Columns on a terminal: two for a wide character, none for a combining one. */
export function glyphWidth(glyph: string): number {
  const code = glyph.codePointAt(0) ?? 0;
  if (code < 0x300) return 1;
  return /^(\p{M}|\u200d)/u.test(glyph) ? 0 : eastAsianWidth(code);
}

export function textWidth(text: string): number {
  return ASCII.test(text)
    ? text.length
    : [...sanitize(text)].reduce((sum, glyph) => sum + glyphWidth(glyph), 0);
}

export function widthOf(line: Line): number {
  return line.reduce((sum, span) => sum + textWidth(textOf(span)), 0);
}

export function padded(line: Line, width: number): Line {
  return [...line, " ".repeat(Math.max(0, width - widthOf(line)))];
}

/** Cut to a width, with an ellipsis where something was lost. */
export function clipped(line: Line, width: number): Line {
  if (widthOf(line) <= width) return line;
  let room = width - 1;
  const spans = line.map((span): Span => {
    let kept = "";
    for (const glyph of textOf(span)) {
      room -= textWidth(glyph);
      if (room < 0) break;
      kept += glyph;
    }
    return [kept, styleOf(span)];
  });
  return width > 0 ? [...spans, "…"] : [];
}

export function restyled(line: Line, style: Style): Line {
  return line.map((span) => [textOf(span), { ...styleOf(span), ...style }]);
}

/** Two lines as one, pushed to either end. The right one gives way when both do not fit. */
export function spread(left: Line, right: Line, width: number): Line {
  return widthOf(left) + widthOf(right) < width ? [...padded(left, width - widthOf(right)), ...right] : left;
}

/** Sets items in rows, as many to a row as fit. */
export function flowed(items: readonly Line[], width: number, gap = "  "): Line[] {
  const rows: Span[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const item of items) {
    used += gap.length + widthOf(item);
    if (used <= width) rows[rows.length - 1].push(gap, ...item);
    else {
      rows.push([...item]);
      used = widthOf(item);
    }
  }
  return rows;
}

/** Breaks text at spaces, and inside a word that is longer than a row. */
export function wrapped(text: string, width: number, style: Style = STYLE.plain): Line[] {
  const words = sanitize(text.slice(0, 4000)).match(new RegExp(`\\S{1,${Math.max(1, width)}}`, "gu")) ?? [];
  return flowed(
    words.map((word) => [[word, style]]),
    width,
    " ",
  );
}

/** Rows of cells in aligned columns. */
export function tabulated(rows: readonly (readonly Span[])[]): Line[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, widthOf([cell]));
  return rows.map((row) =>
    row.flatMap((cell, column) => (column < row.length - 1 ? padded([cell], widths[column] + 2) : [cell])),
  );
}

/** As `tabulated`, with the widest column cut as far as the rows need to fit a width. */
export function fitted(rows: readonly (readonly Span[])[], width: number): Line[] {
  const whole = tabulated(rows);
  const excess = whole.reduce((most, line) => Math.max(most, widthOf(line)), 0) - width;
  if (excess <= 0) return whole;
  const cells = rows.flatMap((row) => row.map((cell, column) => ({ column, width: widthOf([cell]) })));
  const widest = cells.reduce((most, cell) => (cell.width > most.width ? cell : most));
  const room = Math.max(NARROWEST_COLUMN, widest.width - excess);
  const cut = (cell: Span): Span => [clipped([cell], room).map(textOf).join(""), styleOf(cell)];
  return tabulated(
    rows.map((row) => row.map((cell, column) => (column === widest.column ? cut(cell) : cell))),
  );
}

/** How much styling an output takes: `basic` is 16 colours. Without colour, bold and inverse still mark things. */
export type Ink = "none" | "monochrome" | "basic" | "color";

/** A line for a stream. No one's text in it can act as an escape sequence. */
export function formatLine(line: Line, ink: Ink): string {
  let text = "";
  let current = "";
  for (const span of line) {
    const codes = ink === "none" ? "" : codesFor(styleOf(span), ink);
    if (codes !== current) text += (current && "\x1b[0m") + (codes && `\x1b[${codes}m`);
    text += sanitize(textOf(span));
    current = codes;
  }
  return current ? `${text}\x1b[0m` : text.trimEnd();
}

function codesFor({ color, background, bold, underline, inverse }: Style, ink: Ink): string {
  let codes = (bold ? ";1" : "") + (underline ? ";4" : "") + (inverse ? ";7" : "");
  for (const [shade, first] of [
    [color, 30],
    [background, 40],
  ] as const) {
    if (shade === undefined || ink === "monochrome") continue;
    const basic = basicColor(shade);
    codes += ink === "color" ? `;${first + 8};5;${shade}` : `;${first + (basic < 8 ? basic : basic + 52)}`;
  }
  return codes.slice(1);
}
