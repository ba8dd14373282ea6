import { formatLine, type Ink, type Line } from "../../app/words/line.ts";
import { formatJson } from "../../game/text.ts";

/** The terminals that have, or say that they have, only 8 or 16 colours. */
const FEW_COLORS = /^(linux|vt\d+|ansi|cons\d+|xterm|screen|rxvt)$|-(8|16)?color$/;

export function terminalInk({ NO_COLOR, TERM = "", COLORTERM } = process.env): Ink {
  if (NO_COLOR) return "monochrome";
  return FEW_COLORS.test(TERM) && !COLORTERM ? "basic" : "color";
}

function inkFor(stream: NodeJS.WriteStream): Ink {
  const ink = stream.isTTY && process.env.TERM !== "dumb" ? terminalInk() : "none";
  return ink === "monochrome" ? "none" : ink;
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

let held: (Line | string)[] | undefined;

/** Messages go to standard error. */
export function warn(...lines: readonly (Line | string)[]): void {
  if (held) held.push(...lines);
  else write(process.stderr, lines);
}

/** Keeps messages from being written over the full screen. Returns a function that prints them. */
export function holdWarnings(): () => void {
  held = [];
  return () => {
    const lines = held ?? [];
    held = undefined;
    if (lines.length > 0) warn(...lines);
  };
}

export function outputWidth(): number {
  return process.stdout.columns || 80;
}

/** Clears the screen and the scrollback. Returns whether there was a screen to clear. */
export function clearScreen(): boolean {
  const { isTTY, rows = 100 } = process.stdout;
  if (isTTY)
    process.stdout.write(process.env.TERM === "dumb" ? "\n".repeat(rows || 100) : "\x1b[H\x1b[2J\x1b[3J");
  return !!isTTY;
}

export function ring(): void {
  if (process.stdout.isTTY) process.stdout.write("\x07");
}
