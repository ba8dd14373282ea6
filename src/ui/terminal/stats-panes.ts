/** The boxes of the stats screen. Each fills the room that it is given. */

import {
  inColumns,
  MISTAKES_TITLE,
  type RecordRow,
  type StatsView,
  type TrendGraph,
} from "../../app/stats/stats-view.ts";
import { clipped, type Line, padded, type Span, STYLE, widthOf, wrapped } from "../../app/words/line.ts";
import { COLOR } from "../../app/words/palette.ts";
import { clamp } from "../../game/numbers.ts";
import { percent } from "../../game/text.ts";
import { BLOCKS, barStyle, sparklines, TONE_STYLES } from "../stats-lines.ts";
import type { Pane, Rect } from "./pane.ts";

/** So many columns for each of a few games. */
const WIDEST_BAR = 4;

function box(label: string, lines: readonly Line[], room: Rect): Pane {
  return { ...room, label, lines: lines.map((line) => [" ", ...line]) };
}

/** Wins, losses and a bar of the two. `chosen` is the row to mark. */
export function recordPane(label: string, all: readonly RecordRow[], room: Rect, chosen?: number): Pane {
  const [width, height] = [room.width - 4, room.height - 2];
  const fitting = Math.max(1, all.length > height ? height - 1 : height);
  const first = Math.max(0, (chosen ?? 0) - fitting + 1);
  const rows = all.slice(first, first + fitting);
  const digits = (count: (row: RecordRow) => number): number => String(Math.max(...all.map(count))).length;
  const [won, lost] = [digits(({ wins }) => wins), digits(({ losses }) => losses)];
  const figures = won + lost + 8;
  const names = Math.min(Math.max(...all.map((row) => widthOf([row.label]))), width - figures - 5);
  const bar = Math.max(0, width - names - figures - 1);
  const lines = rows.map(({ label, games, wins, losses }, index): Line => {
    const filled = Math.round((bar * wins) / games);
    return [
      ...padded(clipped([[label, first + index === chosen ? STYLE.accent : STYLE.plain]], names), names),
      `  ${String(wins).padStart(won)}-${String(losses).padEnd(lost)} `,
      ["━".repeat(filled), { color: COLOR.good }],
      ["─".repeat(bar - filled), STYLE.faint],
      percent(wins / games).padStart(5),
    ];
  });
  const more = all.length - rows.length;
  return box(label, more > 0 ? [...lines, [[`and ${more} more`, STYLE.faint]]] : lines, room);
}

/** Bars from the oldest game to the latest, over the caption. */
export function graphPane(label: string, graph: TrendGraph, room: Rect): Pane {
  const { unit, caption, tone } = graph;
  const [width, height] = [room.width - 9, Math.max(0, room.height - 3)];
  const columns = inColumns(graph, width);
  const values = columns.map(({ value }) => value);
  const thickness = Math.min(width / columns.length, WIDEST_BAR);
  // The axis is on round figures, and starts under the lowest bar.
  const [low, high] = [
    Math.max(0, Math.ceil(Math.min(...values) / 5) * 5 - 5),
    Math.ceil(Math.max(...values) / 5) * 5,
  ];
  const rows = Array.from({ length: height }, (_, row): Line => {
    const figure = row === 0 ? `${high}${unit}` : row === height - 1 ? `${low}${unit}` : "";
    const bars = columns.map((column, index): Span => {
      const eighths = Math.max(1, Math.round((8 * height * (column.value - low)) / (high - low || 1)));
      const block = BLOCKS[clamp(eighths - 8 * (height - 1 - row), 0, 8)];
      const span = Math.round((index + 1) * thickness) - Math.round(index * thickness);
      return [thickness >= 3 ? `${block.repeat(span - 1)} ` : block.repeat(span), barStyle(column, tone)];
    });
    return bars.length > 0 ? [[`${figure.padStart(4)} `, STYLE.faint], ...bars] : [];
  });
  const indent = " ".repeat(caption.length <= width ? 5 : 0);
  return box(label, [...rows, [indent, [caption, TONE_STYLES[tone]]]], room);
}

export function mistakesPane({ mistakes, advice }: StatsView, room: Rect): Pane {
  const width = room.width - 4;
  const tip = wrapped(advice, width, STYLE.faint);
  const rows = mistakes.slice(0, Math.max(1, room.height - 2 - tip.length));
  const [titles, captions] = [
    rows.map(({ title }) => title.length),
    rows.map(({ caption }) => caption.length),
  ].map((lengths) => Math.max(0, ...lengths));
  const sparks = sparklines(rows, width - titles - captions - 10, 0);
  const lines = rows.map(
    ({ title, rate, caption, tone }, row): Line => [
      title.padEnd(titles),
      [rate.padStart(6), STYLE.strong],
      "  ",
      ...sparks[row],
      "  ",
      [caption, tone === "neutral" ? STYLE.faint : TONE_STYLES[tone]],
    ],
  );
  const gap = lines.length > 0 && lines.length + tip.length < room.height - 2 ? [[]] : [];
  return box(MISTAKES_TITLE, [...lines, ...gap, ...tip], room);
}
