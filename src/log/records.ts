import { Refusal } from "../game/refusal.ts";
import { unlessFailing } from "../game/tasks.ts";

/** One JSON value of a file, or the place where reading had to stop. */
export interface JsonRecord {
  readonly line: number;
  readonly text: string;
  readonly value: unknown;
  readonly refusal?: Refusal;
  /** Whether it has a line to itself, as in JSON Lines. */
  readonly alone: boolean;
}

/** No event has nearly this many brackets and commas, and parsing millions would exhaust memory. */
const MOST_PARTS = 20_000;

/** The values of JSON Lines, of pretty-printed values in a row, or of one JSON array, each with its line. */
export function* recordsOf(text: string): Generator<JsonRecord> {
  const cursor = new Cursor(text);
  cursor.skipSpace();
  if (cursor.take("[")) {
    yield* arrayRecords(cursor);
    return;
  }
  while (!cursor.done) {
    const record = cursor.readLine() ?? cursor.readValue();
    yield record;
    if (record.refusal) return;
    cursor.skipSpace();
  }
}

function* arrayRecords(cursor: Cursor): Generator<JsonRecord> {
  if (!cursor.take("]")) {
    do {
      const record = cursor.readValue(true);
      yield record;
      if (record.refusal) return;
    } while (cursor.take(","));
    if (!cursor.take("]")) {
      yield cursor.refuse(new Refusal("json", 'the array needs a "," or a "]" here'));
      return;
    }
  }
  if (!cursor.done) yield cursor.refuse(new Refusal("json", "nothing may follow the array"));
}

class Cursor {
  private at = 0;
  private line = 1;
  private lineEnd = -1;
  private readonly lineEnds = /[\r\n]/g;

  constructor(private readonly text: string) {}

  get done(): boolean {
    return this.at >= this.text.length;
  }

  skipSpace(): void {
    let end = this.at;
    while (end < this.text.length && " \t\r\n\ufeff".includes(this.text[end])) end++;
    this.advance(end);
  }

  take(character: string): boolean {
    this.skipSpace();
    if (this.text[this.at] !== character) return false;
    this.at++;
    this.skipSpace();
    return true;
  }

  /** The quick way, for the usual case of one value a line. */
  readLine(): JsonRecord | undefined {
    const end = this.endOfLine();
    if (end - this.at > MOST_PARTS) return undefined;
    const text = this.text.slice(this.at, end);
    const value = text === "{" ? undefined : parseJson(text);
    if (value === undefined) return undefined;
    this.at = end;
    return { line: this.line, text, value, alone: true };
  }

  readValue(inArray = false): JsonRecord {
    const { line, at } = this;
    const end = this.endOfValue();
    if (end === undefined)
      return this.refuse(new Refusal("too-large", "this value has far more parts than any event"));
    const text = this.text.slice(at, end);
    const value = parseJson(text);
    const endOfLine = inArray ? -1 : this.endOfLine();
    if (value !== undefined) {
      this.advance(end);
      return { line, text, value, alone: end <= endOfLine && !this.text.slice(end, endOfLine).trimStart() };
    }
    return this.refuse(
      endOfLine === this.text.length
        ? new Refusal("torn", "the last line was cut off while it was being written")
        : new Refusal("json", "this is not valid JSON: look for a missing quote, comma or bracket"),
    );
  }

  refuse(refusal: Refusal): JsonRecord {
    return {
      line: this.line,
      text: this.text.slice(this.at, this.endOfLine()),
      value: undefined,
      refusal,
      alone: true,
    };
  }

  /** Remembered, because seeking it anew for each of many values on one line takes quadratic time. */
  private endOfLine(): number {
    if (this.lineEnd < this.at) {
      this.lineEnds.lastIndex = this.at;
      this.lineEnd = this.lineEnds.test(this.text) ? this.lineEnds.lastIndex - 1 : this.text.length;
    }
    return this.lineEnd;
  }

  /** Where the brackets balance, or undefined past `MOST_PARTS`. A value that never closes gets no text, and so fails to parse. */
  private endOfValue(): number | undefined {
    const { text } = this;
    let depth = 0;
    for (let at = this.at, parts = 0, quoted = false; at < text.length; at++) {
      const character = text[at];
      if (quoted) {
        if (character === "\\") at++;
        else if (character === "\n" || character === "\r") break;
        else quoted = character !== '"';
      } else if (character === '"') quoted = true;
      else if (character === "{" || character === "[") depth++;
      else if ((character === "}" || character === "]") && --depth <= 0) return at + 1;
      else if (depth === 0 && ",\r\n".includes(character)) return at;
      else if (character === ",") parts++;
      if (parts + depth <= MOST_PARTS) continue;
      if (this.endOfLine() < at) break;
      return undefined;
    }
    return this.at;
  }

  private advance(end: number): void {
    for (const { text } = this; this.at < end; this.at++) {
      if (text[this.at] === "\n" || (text[this.at] === "\r" && text[this.at + 1] !== "\n")) this.line++;
    }
  }
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  return unlessFailing(() => JSON.parse(text));
}
