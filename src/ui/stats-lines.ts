/** Stats in characters: the pieces that the full screen and line mode share. */

import {
  inColumns,
  MISTAKES_TITLE,
  type RecordRow,
  type StatsView,
  type Tone,
  type TrendColumn,
  type TrendGraph,
} from "../app/stats/stats-view.ts";
import { type Line, type Span, STYLE, type Style, tabulated, wrapped } from "../app/words/line.ts";
import { COLOR } from "../app/words/palette.ts";

export const TONE_STYLES: Readonly<Record<Tone, Style>> = {
  good: STYLE.good,
  bad: STYLE.bad,
  neutral: STYLE.strong,
};

/** By eighths of a row. */
export const BLOCKS = " ▁▂▃▄▅▆▇█";
const SPARK_WIDTH = 16;

/** The latest games take the colour of their trend. */
export function barStyle({ isLatest }: TrendColumn, tone: Tone): Style {
  return { color: isLatest && tone !== "neutral" ? TONE_STYLES[tone].color : COLOR.accent };
}

/** Graphs of one row each, on one scale: from `least`, or the lowest value, to the highest. */
export function sparklines(graphs: readonly TrendGraph[], width: number, least?: number): Line[] {
  const rows = graphs.map((graph) => inColumns(graph, width));
  const values = rows.flat().map(({ value }) => value);
  const [low, high] = [least ?? Math.min(...values), Math.max(...values)];
  // Never a full block, which would run into the row above.
  const block = (value: number): string => BLOCKS[1 + Math.round((6 * (value - low)) / (high - low || 1))];
  return rows.map((columns, row) =>
    columns.map((column) => [block(column.value), barStyle(column, graphs[row].tone)]),
  );
}

/** All of the stats but the maps, as text. */
export function statsLines(page: StatsView, width: number): Line[] {
  const section = (title: string, lines: readonly Line[]): Line[] =>
    lines.length > 0 ? [[], [[title, STYLE.accent]], ...lines.map((line) => ["  ", ...line])] : [];
  const record = (rows: readonly RecordRow[]): Line[] =>
    tabulated(rows.map(({ label, words }) => [label, words]));
  const caption = ({ caption, tone }: TrendGraph): Span => [caption, TONE_STYLES[tone]];
  const graphed = (rows: readonly Span[][], sparks: readonly Line[]): Line[] =>
    tabulated(rows.map((row) => [...row, ""])).map((line, row) => [
      ...line,
      ...(sparks[row].length > 1 ? sparks[row] : []),
    ]);
  const alone = (graph: TrendGraph): Line => sparklines([graph], SPARK_WIDTH)[0];
  const single = (graph: TrendGraph): Line[] =>
    section(graph.title, graph.values.length > 0 ? graphed([[caption(graph)]], [alone(graph)]) : []);
  const { boards, aim } = page;
  const shots = graphed(
    boards.map(({ label, shotsToWin }) => [label, caption(shotsToWin)]),
    boards.map(({ shotsToWin }) => alone(shotsToWin)),
  );
  const mistakes = graphed(
    page.mistakes.map((row) => [row.title, row.rate.padStart(4), caption(row)]),
    sparklines(page.mistakes, SPARK_WIDTH, 0),
  );
  return [
    ...wrapped(page.name ? `${page.name}. ${page.headline}` : page.headline, width, STYLE.strong),
    ...page.notes.flatMap((note) => wrapped(note, width)),
    ...section("By opponent", record(page.opponents)),
    ...section("By rules", record(page.boards)),
    ...section("Shots to win", shots),
    ...single(page.daily),
    ...single(aim),
    ...section(
      MISTAKES_TITLE,
      aim.values.length > 0 ? [...mistakes, ...wrapped(page.advice, width - 2)] : [],
    ),
  ];
}

export function glossaryLines({ glossary }: StatsView, width: number): Line[] {
  return glossary.flatMap((text) => wrapped(text, width, STYLE.faint));
}
