import { harmless } from "../../core/text.ts";
import { glyphWidth, type Ink, type Line, type Style, styleOf, textOf } from "../line.ts";

/** A row of blessed's screen buffer. */
export type CellRow = [attributes: number, glyph: string][] & { dirty?: boolean };

const DEFAULT_COLOR = 0x1ff;

/** Writes straight into the buffer: handing blessed escape codes to parse would triple the time of a frame. */
export function writeCells(row: CellRow, left: number, line: Line, ink: Ink): void {
  let column = left;
  for (const span of line) {
    const attributes = attributesOf(styleOf(span), ink);
    for (const glyph of harmless(textOf(span))) {
      const width = glyphWidth(glyph);
      if (column + width > row.length) return;
      if (width > 0) {
        row[column][0] = attributes;
        row[column][1] = glyph;
      } else if (column > left) row[column - 1][1] += glyph;
      column += width;
    }
  }
  row.dirty = true;
}

function attributesOf({ color, background, bold, underline, inverse }: Style, ink: Ink): number {
  const flags = (bold ? 1 : 0) | (underline ? 2 : 0) | (inverse ? 8 : 0);
  const shade = (wanted?: number): number => (ink === "color" ? (wanted ?? DEFAULT_COLOR) : DEFAULT_COLOR);
  return (flags << 18) | (shade(color) << 9) | shade(background);
}
