/** A bot's standard error, with its spacing as it was printed. */
import type { ReplayStep } from "../../debugger/timeline.ts";
import { clipped, type Line, STYLE, textWidth, wrapped } from "../words/line.ts";

const PREFIX = "stderr: ";
const TAB = 8;
/** Output of this many rows is taken for a grid or a table, whose rows are cut short before they are broken. */
const BLOCK_ROWS = 3;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colours, which would push a grid's columns apart
const COLOR_CODES = /\x1b\[[\d;]*m/g;

type Measure = (text: string) => number;

/** A page only counts characters, which keeps the table of wide ones out of its script. */
const lengthOf: Measure = ({ length }) => length;

/** What a terminal would have shown, less the colours. */
export function stderrRows(text: string, measure = lengthOf): string[] {
  const untabbed = (row: string): string =>
    row.split("\t").reduce((done, part) => done + " ".repeat(TAB - (measure(done) % TAB)) + part);
  const rows = text
    .slice(-4000)
    .replace(COLOR_CODES, "")
    .trimEnd()
    .split(/\r?\n/)
    .map((row) => untabbed(row).trimEnd());
  return rows.slice(rows.findIndex(Boolean)).slice(-60);
}

/** With `whole`, nothing is cut. */
export function stderrLines(text: string, width: number, whole: boolean): Line[] {
  const rows = stderrRows(text, textWidth);
  if (rows.every((row) => textWidth(PREFIX + row) <= width)) return rows.map((row) => [PREFIX + row]);
  const isBlock = rows.length >= BLOCK_ROWS;
  if (!isBlock && rows.some((row) => textWidth(row) > width))
    return rows.flatMap((row) => wrapped(PREFIX + row, width));
  const fitted = (row: string): Line[] =>
    whole
      ? (row.match(new RegExp(`.{1,${Math.max(1, width)}}`, "gsu")) ?? [""]).map((part) => [part])
      : [clipped([row], width)];
  return [[[PREFIX, STYLE.faint]], ...rows.flatMap(fitted)];
}

export interface Room {
  readonly rows: number;
  readonly columns: number;
}

const ROOMS = new WeakMap<readonly ReplayStep[], Room | undefined>();

/** The room that a game's usual block of output needs, with its heading. One layout then serves the whole game. */
export function roomForStderr(timeline: readonly ReplayStep[], measure = lengthOf): Room | undefined {
  if (ROOMS.has(timeline)) return ROOMS.get(timeline);
  const blocks = timeline
    .map(({ event }) => ("stderr" in event && event.stderr ? stderrRows(event.stderr, measure) : []))
    .filter((rows) => rows.length >= BLOCK_ROWS);
  const usual = (sizes: number[]): number => sizes.sort((a, b) => a - b)[Math.floor(0.9 * sizes.length)];
  const room = blocks[0] && {
    rows: 1 + usual(blocks.map((rows) => rows.length)),
    columns: usual(blocks.map((rows) => Math.max(...rows.map(measure)))),
  };
  ROOMS.set(timeline, room);
  return room;
}
