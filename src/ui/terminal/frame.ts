import { clipped, type Line, padded, STYLE, widthOf } from "../../app/words/line.ts";
import type { Pane } from "./pane.ts";

/** A pane as it goes on the screen: cut to its size, and with its border if it has a label. */
export function linesOf({ lines, label, tone, width, height }: Pane): Line[] {
  if (label === undefined) return lines.slice(0, height).map((line) => clipped(line, width));
  if (width < 2 || height < 2) return [];
  const border = { color: (tone ?? STYLE.faint).color };
  const inner = width - 2;
  const title = label ? clipped([[` ${label} `, tone ?? STYLE.strong]], inner - 2) : [];
  const rule = (length: number): string => "─".repeat(Math.max(0, length));
  return [
    [[`╭${rule(Math.min(1, inner))}`, border], ...title, [`${rule(inner - 1 - widthOf(title))}╮`, border]],
    ...Array.from(
      { length: height - 2 },
      (_, row): Line => [["│", border], ...padded(clipped(lines[row] ?? [], inner), inner), ["│", border]],
    ),
    [[`╰${rule(inner)}╯`, border]],
  ];
}
