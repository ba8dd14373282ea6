import { formatJson } from "../../core/text.ts";
import { formatLine, type Ink, type Line } from "../line.ts";

export function colorWanted(): boolean {
  return !process.env.NO_COLOR;
}

function inkFor(stream: NodeJS.WriteStream): Ink {
  return stream.isTTY && process.env.TERM !== "dumb" && colorWanted() ? "color" : "none";
}

function write(stream: NodeJS.WriteStream, lines: readonly (Line | string)[]): void {
  const ink = inkFor(stream);
  stream.write(
    lines.map((line) => `${formatLine(typeof line === "string" ? [line] : line, ink)}\n`).join(""),
  );
}

/** Results go to standard output. */
export function print(...lines: readonly (Line | string)[]): void {
  write(process.stdout, lines);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${formatJson(value)}\n`);
}

/** Messages go to standard error. */
export function warn(...lines: readonly (Line | string)[]): void {
  write(process.stderr, lines);
}

export function outputWidth(): number {
  return process.stdout.columns || 80;
}
