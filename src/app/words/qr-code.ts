import { encode } from "uqr";
import type { Line } from "./line.ts";
import { COLOR } from "./palette.ts";

/** Two rows of modules to a line, by which of them are light. */
const BLOCKS = [" ", "▄", "▀", "█"];

/** It brings its own colours. Without any, it is right for a dark terminal, and most cameras read its negative too. */
export function qrLines(text: string): Line[] {
  const { data } = encode(text, { border: 2 });
  const isLight = (row: number, column: number): number => Number(!data[row]?.[column]);
  return Array.from({ length: Math.ceil(data.length / 2) }, (_, line): Line => {
    const blocks = data[0].map(
      (_, column) => BLOCKS[2 * isLight(2 * line, column) + isLight(2 * line + 1, column)],
    );
    return [[blocks.join(""), { color: COLOR.white, background: COLOR.black }]];
  });
}
