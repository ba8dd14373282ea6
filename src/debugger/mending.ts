/** A damaged log as lines that can be skipped, replaced or added to. It never touches the file. */
import type { GameEvent } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { formatJson } from "../game/text.ts";
import { parseReading, type Reading } from "../log/parse.ts";
import { type JsonRecord, recordsOf } from "../log/records.ts";
import { isRecord } from "../log/validate.ts";

/** `line` is its number in the file. A line that was put in has the number of the one that it took the place of. */
export type LogLine = Pick<JsonRecord, "line" | "text" | "value">;

/** After this many lines that are not JSON, the rest is kept as one line. */
const MOST_UNREADABLE = 100;

export class Mending {
  private readonly history: (readonly LogLine[])[] = [];
  private edited?: readonly LogLine[];

  constructor(private readonly original: string) {}

  /** One for each event, in order, and then the refused line and those after it. */
  get lines(): readonly LogLine[] {
    this.edited ??= linesOf(this.original);
    return this.edited;
  }

  /** Whether the game was won after the line at `index`. */
  isWonAfter(index: number): boolean {
    return this.lines.slice(index + 1).some(({ value }) => isRecord(value) && value.type === "game.won");
  }

  get changes(): number {
    return this.history.length;
  }

  /** The mended log as JSON Lines. */
  get text(): string {
    return textOf(this.lines);
  }

  /** Drops `count` lines from `index` on, and puts events in their place. */
  edit(index: number, count: number, ...events: GameEvent[]): Reading {
    const lines = this.spliced(index, count, events);
    const reading = read(lines);
    if (reading.events.length === 0) throw new Refusal("usage", "a log cannot do without its first event");
    this.history.push(this.lines);
    this.edited = lines;
    return reading;
  }

  /** How the log would read with this event in the place of a line. */
  preview(index: number, event: GameEvent): Reading {
    return read(this.spliced(index, 1, [event]));
  }

  undo(): Reading {
    if (this.changes === 0) throw new Refusal("usage", "no line has been changed");
    this.edited = this.history.pop();
    return this.changes === 0 ? parseReading(this.original) : read(this.lines);
  }

  /** The events are numbered again, or every one after a change would be refused for its `seq`. */
  private spliced(index: number, count: number, events: readonly GameEvent[]): LogLine[] {
    const { line } = this.lines[index];
    const added = events.map((value) => ({ line, text: "", value }));
    return this.lines.toSpliced(index, count, ...added).map((each, seq) => {
      const value = isRecord(each.value) ? { ...each.value, seq } : each.value;
      return value === undefined ? each : { line: each.line, text: formatJson(value), value };
    });
  }
}

function textOf(lines: readonly LogLine[]): string {
  return lines.map(({ text }) => `${text}\n`).join("");
}

/** Lines keep the numbers that they have in the file. */
function read(lines: readonly LogLine[]): Reading {
  const reading = parseReading(textOf(lines));
  const { events, fault } = reading;
  const numbers = lines.map(({ line }) => line);
  return { ...reading, lines: numbers, fault: fault && { ...fault, line: numbers[events.length] } };
}

/** A reader stops at text that is not JSON. This goes on at the next line that starts a value. */
function linesOf(text: string): LogLine[] {
  const rows = text.split(/\r\n|\r|\n/);
  const opening = /^\s*\[/.test(text) ? "[" : "";
  const lines: LogLine[] = [];
  for (let from = 0, unreadable = 1; from < rows.length; unreadable++) {
    const records = [...recordsOf((from > 0 ? opening : "") + rows.slice(from).join("\n"))];
    for (const record of records) lines.push({ ...record, line: from + record.line });
    if (!records.at(-1)?.refusal) break;
    const { line, text: rest } = lines[lines.length - 1];
    // A brace that is indented further opens a part of the damaged value.
    const start = new RegExp(`^\\s{0,${rows[line - 1].search(/\S|$/)}}\\{`);
    const next =
      unreadable < MOST_UNREADABLE ? rows.findIndex((row, index) => index >= line && start.test(row)) : -1;
    from = next < 0 ? rows.length : next;
    // Nothing of the file is lost, unless the person skips it.
    const damaged = [rest, ...rows.slice(line, from)].join(" ").trim();
    lines.splice(-1, 1, ...(damaged ? [{ line, text: damaged, value: undefined }] : []));
  }
  return lines;
}
