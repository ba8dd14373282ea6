/** The chance of winning over a game, in characters: an area that rises above even, or hangs below it. */
import { clamp } from "../../game/numbers.ts";
import { type Line, type Span, STYLE, type Style } from "../words/line.ts";
import { COLOR } from "../words/palette.ts";
import type { Graph, ReviewPage } from "./review-presenter.ts";

/** A braille character is two dots wide and four high. These are their bits, by column and from the top. */
const DOTS = [
  [0x01, 0x02, 0x04, 0x40],
  [0x08, 0x10, 0x20, 0x80],
];
const BRAILLE = 0x2800;
const BARS = "▁▂▃▄▅▆▇█";
const AXIS_WIDTH = 5;

/** The column of an event, where the first and the last have the two ends. */
export function columnAt(seq: number, width: number, last: number): number {
  return clamp(Math.round((seq * (width - 1)) / Math.max(1, last)), 0, width - 1);
}

/** The chance at the end of each of `count` equal stretches of events. */
function sampled({ points }: Graph, count: number, last: number): number[] {
  let next = 0;
  return Array.from({ length: count }, (_, index) => {
    while (points[next + 1]?.seq <= ((index + 1) * last) / count) next++;
    return points[next].chance;
  });
}

/** For a single row. */
export function chanceStrip(graph: Graph, width: number, last: number): Line {
  return sampled(graph, width, last).map((chance) => [
    BARS[Math.round(chance * (BARS.length - 1))],
    { color: chance < 0.5 ? COLOR.bad : COLOR.good },
  ]);
}

/** The area alone, from event 0 to `last`. The height is even, so that 50% falls between two rows. */
export function chanceArea(graph: Graph, width: number, height: number, last: number): Span[][] {
  const half = 2 * height;
  const levels = sampled(graph, 2 * width, last).map((chance) => {
    const lead = (2 * chance - 1) * half;
    // At least a dot, so that an even game is still a line.
    return lead < 0 ? Math.min(-1, Math.round(lead)) : Math.max(1, Math.round(lead));
  });
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column): Span => {
      let bits = 0;
      for (const [side, dots] of DOTS.entries()) {
        for (const [down, bit] of dots.entries()) {
          const above = half - 4 * row - down;
          if (above > 0 ? levels[2 * column + side] >= above : levels[2 * column + side] < above) bits |= bit;
        }
      }
      return bits === 0
        ? " "
        : [String.fromCharCode(BRAILLE + bits), { color: 2 * row < height ? COLOR.good : COLOR.bad }];
    }),
  );
}

/** The area with its scale, and a row under it that marks the turning points and any chosen shots. */
export function chanceGraph(
  { graph, turningPoints }: Pick<ReviewPage, "graph" | "turningPoints">,
  { width, height }: { width: number; height: number },
  chosen: readonly number[] = [],
): Line[] {
  const columns = width - AXIS_WIDTH;
  if (!graph || columns < 2) return [];
  const last = graph.points[graph.points.length - 1].seq;
  const marks = new Array<Span>(columns).fill(["─", STYLE.faint]);
  for (const seq of chosen) marks[columnAt(seq, columns, last)] = ["▲", STYLE.warning];
  let free = 0;
  for (const [index, { seq, label }] of turningPoints.entries()) {
    // Neighbours are set side by side, so that none is lost.
    const column = clamp(columnAt(seq, columns, last), free, columns - turningPoints.length + index);
    const style: Style = chosen.includes(seq) ? { ...STYLE.warning, inverse: true } : STYLE.accent;
    marks[column] = [label, style];
    free = column + 1;
  }
  const scale = (row: number): string => (row === 0 ? "100%" : row === height - 1 ? "0%" : "");
  return [
    ...chanceArea(graph, columns, height, last).map(
      (cells, row): Line => [[`${scale(row).padStart(AXIS_WIDTH - 1)}│`, STYLE.faint], ...cells],
    ),
    [["└".padStart(AXIS_WIDTH), STYLE.faint], ...marks],
  ];
}
