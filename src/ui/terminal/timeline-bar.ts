import type { ReplayView } from "../../app/replay/replay-view.ts";
import { chanceArea, chanceStrip, columnAt } from "../../app/review/chance-graph.ts";
import { type Line, type Span, STYLE } from "../../app/words/line.ts";
import { clamp } from "../../game/numbers.ts";

/** The event that a column of the bar stands for. */
export function seqAt(column: number, width: number, last: number): number {
  return Math.round((clamp(column, 0, width - 1) * last) / Math.max(1, width - 1));
}

/** The chance of winning, in the columns of the bar. Its rows are kept free until it is known. */
export function timelineGraph(
  { timeline, reviewPage: page }: ReplayView,
  width: number,
  height: number,
): Line[] {
  const last = timeline.length - 1;
  if (!page?.graph || height === 0) return new Array<Line>(height).fill([]);
  return height === 1 ? [chanceStrip(page.graph, width, last)] : chanceArea(page.graph, width, height, last);
}

/** The whole game in one row: hits, sinkings, turning points, the refused line and the cursor. */
export function timelineBar({ timeline, step, damage, reviewPage: page }: ReplayView, width: number): Line {
  const columnOf = (seq: number): number => columnAt(seq, width, timeline.length - 1);
  const here = columnOf(step.event.seq);
  const bar = Array.from(
    { length: width },
    (_, column): Span => (column <= here ? ["━", STYLE.accent] : ["─", STYLE.faint]),
  );
  for (const { event } of timeline) {
    if (event.type !== "shot.answered") continue;
    if (event.result === "sunk") bar[columnOf(event.seq)] = ["X", STYLE.bad];
    else if (event.result === "hit" && bar[columnOf(event.seq)]?.[0] !== "X")
      bar[columnOf(event.seq)] = ["x", STYLE.faint];
  }
  for (const { seq, label } of page?.turningPoints ?? [])
    bar[columnOf(seq)] = [label, { ...STYLE.accent, inverse: true }];
  if (damage) bar[width - 1] = ["!", { ...STYLE.bad, inverse: true }];
  bar[here] = ["█", STYLE.accent];
  return bar;
}
