import type { Board } from "../game/board/square.ts";
import type { GameEvent, GameStarted } from "../game/events.ts";
import { GameActor } from "../game/fold.ts";
import { asRefusal, Refusal, type RefusalCode, unlessRefused } from "../game/refusal.ts";
import type { GameState } from "../game/state.ts";
import { decode } from "./decode.ts";
import { migrate } from "./migrate.ts";
import { normalise } from "./normalise.ts";
import { type JsonRecord, recordsOf } from "./records.ts";
import { validateEvent } from "./validate.ts";

/** The first line of a log that is not valid. */
export interface Fault {
  readonly line: number;
  readonly code: RefusalCode;
  readonly message: string;
  /** The line itself. */
  readonly text: string;
}

export interface ParsedLog {
  /** Every good event, up to the fault if there is one. */
  readonly events: readonly GameEvent[];
  /** The state after them. */
  readonly state: GameState;
  /** With the code `torn`, only an unfinished last line was lost. */
  readonly fault?: Fault;
}

export interface Reading extends ParsedLog {
  /** The line on which each event starts. */
  readonly lines: readonly number[];
  /** Whether this is JSON Lines, the one form that can be appended to if its file is UTF-8. */
  readonly appendable: boolean;
}

/** Reads a log in any of its forms, through the schemas and the machine, as far as it is good. */
export function parseReading(input: string | Uint8Array): Reading {
  const text = typeof input === "string" ? input : textOfLog(input);
  const actor = new GameActor();
  const events: GameEvent[] = [];
  const lines: number[] = [];
  let appendable = !/\r(?!\n|$)/.test(text);
  let fault: Fault | undefined;

  for (const record of recordsOf(text)) {
    const start = events[0] as GameStarted | undefined;
    try {
      const event = eventIn(record, start?.rules);
      actor.send(event);
      events.push(migrate(event, start ?? (event as GameStarted)));
    } catch (error) {
      const { code, message } = asRefusal(error);
      fault = { line: record.line, code, message, text: record.text };
      break;
    }
    lines.push(record.line);
    appendable &&= record.alone;
  }
  if (events.length === 0) fault ??= { line: 1, code: "empty", message: "the log has no events", text: "" };
  return { events, lines, state: actor.state, appendable, ...(fault && { fault }) };
}

/** Bytes after the last ASCII one belong to a torn line. They are decoded apart, so that half a character cannot change the encoding. */
export function textOfLog(bytes: Uint8Array): string {
  const end = bytes.findLastIndex((byte) => byte < 0x80) + 1;
  return decode(bytes.subarray(0, end)) + decode(bytes.subarray(end));
}

function eventIn({ text, value, refusal }: JsonRecord, board: Board | undefined): GameEvent {
  if (!board && refusal?.code === "json" && text.includes("\0"))
    throw new Refusal("encoding", "this is not text that battle can read: save the file as UTF-8");
  // Advice on commas is of no use for a file that does not look like an event at all.
  if (!board && ["json", "torn"].includes(refusal?.code ?? "") && !/^\{\s*("|$)|"seq"\s*:/.test(text))
    throw new Refusal("json", "this is not a game log: choose a .jsonl file that battle has saved");
  if (refusal) throw refusal;
  if (board) normalise(value, board);
  return validateEvent(value);
}

/** The event that the machine refused. Undefined if no line was refused, or if that line is no event at all. */
export function refusedEventIn({ events, state, fault }: ParsedLog): GameEvent | undefined {
  const [record] = recordsOf(fault?.text ?? "");
  return record && unlessRefused(() => eventIn(record, events.length > 0 ? state.rules : undefined));
}

/** The log's fault, unless that is only the torn last line that a killed game leaves. */
export function damageIn({ events, fault }: ParsedLog): Fault | undefined {
  return fault?.code === "torn" && events.length > 0 ? undefined : fault;
}

export function formatFault(file: string, { line, message }: Pick<Fault, "line" | "message">): string {
  return `${file}:${line}: ${message}`;
}

/** For a fault that only gets a warning. */
export function formatIgnoredFault(file: string, fault: Fault): string {
  return `${formatFault(file, fault)}; using all before it`;
}

/** Reads a log up to any damage. Throws a `Refusal` if even its first event is not valid. */
export function parseUpToDamage(file: string, input: Uint8Array): Reading {
  const reading = parseReading(input);
  const { events, fault } = reading;
  if (fault && events.length === 0) throw new Refusal(fault.code, formatFault(file, fault));
  return reading;
}

/** A log's first event. It reads only the first line, unless the event takes several lines. */
export function openingOf(bytes: Uint8Array): GameStarted | undefined {
  const firstLine = bytes.subarray(0, bytes.indexOf("\n".charCodeAt(0)) + 1);
  return (parseReading(firstLine).events[0] ?? parseReading(bytes).events[0]) as GameStarted | undefined;
}
