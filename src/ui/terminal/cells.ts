import { glyphWidth, type Ink, type Line, type Style, styleOf, textOf } from "../../app/words/line.ts";
import { basicColor, COLOR } from "../../app/words/palette.ts";
import { sanitize } from "../../game/text.ts";

/** A row of blessed's screen buffer. */
export type CellRow = [attributes: number, glyph: string][] & { dirty?: boolean };

const DEFAULT_COLOR = 0x1ff;

/** Writes straight into the buffer: handing blessed escape codes to parse would triple the time of a frame. */
export function writeCells(row: CellRow, left: number, line: Line, ink: Ink): void {
  let column = left;
  for (const span of line) {
    const attributes = attributesOf(styleOf(span), ink);
    for (const glyph of sanitize(textOf(span))) {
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

function attributesOf({ color, background, bold, underline, inverse, solid }: Style, ink: Ink): number {
  const mono = ink === "monochrome";
  // With 16 colours, many terminals show bold black as grey.
  const heavy = bold && !(ink === "basic" && color === COLOR.black);
  const flags = (heavy ? 1 : 0) | (underline ? 2 : 0) | (inverse || (solid && mono) ? 8 : 0);
  const shade = (wanted?: number): number =>
    wanted === undefined || mono ? DEFAULT_COLOR : ink === "basic" ? basicColor(wanted) : wanted;
  return (flags << 18) | (shade(color) << 9) | shade(background);
}
