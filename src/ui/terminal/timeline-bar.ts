import { clamp } from "../../core/numbers.ts";
import type { Debugger } from "../../replay/debugger.ts";
import { type Line, type Span, STYLE } from "../line.ts";

/** The event that a column of the bar stands for. */
export function seqAt(column: number, width: number, last: number): number {
  return Math.round((clamp(column, 0, width - 1) * last) / Math.max(1, width - 1));
}

/** The whole game in one row: hits, sinkings, the refused line and the cursor. */
export function timelineBar({ events, cursor, fault }: Debugger, width: number): Line {
  const columnOf = (seq: number): number => Math.round((seq * (width - 1)) / Math.max(1, events.length - 1));
  const here = columnOf(cursor);
  const bar = Array.from(
    { length: width },
    (_, column): Span => (column <= here ? ["━", STYLE.accent] : ["─", STYLE.faint]),
  );
  for (const event of events) {
    if (event.type !== "shot.answered") continue;
    if (event.result === "sunk") bar[columnOf(event.seq)] = ["X", STYLE.bad];
    else if (event.result === "hit" && bar[columnOf(event.seq)]?.[0] !== "X")
      bar[columnOf(event.seq)] = ["x", STYLE.faint];
  }
  if (fault) bar[width - 1] = ["!", { ...STYLE.bad, inverse: true }];
  bar[here] = ["█", STYLE.accent];
  return bar;
}
