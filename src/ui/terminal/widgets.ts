/** Small pieces that more than one screen draws. */
import { clamp } from "../../core/numbers.ts";
import type { Square } from "../../core/square.ts";
import { TILE } from "../../core/tiles.ts";
import { TILE_STYLES } from "../board.ts";
import { flowed, type Line, restyled, STYLE, spread, widthOf } from "../line.ts";
import { fleetInWords, type Waters } from "../scene.ts";
import type { Key, Pane, Size } from "./pane.ts";

export type KeyHint = readonly [key: string, action: string];

export const ARROWS: Readonly<Record<string, Square>> = {
  up: { row: -1, column: 0 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
  right: { row: 0, column: 1 },
};

export function hintItems(hints: readonly KeyHint[]): Line[] {
  return hints.map(([key, action]) => [
    [key, STYLE.strong],
    [` ${action}`, STYLE.faint],
  ]);
}

/** The bottom row: a prompt, and as many key hints as fit beside it. The last hints are the last to go. */
export function footer(prompt: Line, hints: readonly KeyHint[], { width, height }: Size): Pane {
  const fitting = hints
    .map((_, first) => flowed(hintItems(hints.slice(first)), width - widthOf(prompt) - 2))
    .find((rows) => rows.length === 1);
  return { left: 0, top: height - 1, width, height: 1, lines: [spread(prompt, fitting?.[0] ?? [], width)] };
}

export function promptLine(question: string, typed: string): Line {
  return [[`${question} `, STYLE.accent], typed, [" ", STYLE.selected]];
}

/** The text of a prompt after a key, or nothing if the key does not edit. */
export function edited(typed: string, { name, text }: Key): string | undefined {
  if (text) return (typed + text).slice(0, 200);
  if (name === "backspace") return typed.slice(0, -1);
  return name === "escape" || name === "C-u" ? "" : undefined;
}

/** A framed box in the middle of the screen. */
export function overlay(label: string, lines: readonly Line[], size: Size): Pane {
  const width = Math.min(size.width, Math.max(label.length + 6, ...lines.map((line) => widthOf(line) + 4)));
  const height = Math.min(size.height, lines.length + 2);
  return {
    label,
    lines: lines.map((line) => [" ", ...line]),
    width,
    height,
    left: (size.width - width) >> 1,
    top: (size.height - height) >> 1,
  };
}

export function firstInSight(count: number, chosen: number, height: number): number {
  return clamp(chosen - Math.floor(height / 2), 0, Math.max(0, count - height));
}

/** The rows of a list that are in sight, with the chosen one marked. */
export function listLines(
  count: number,
  chosen: number,
  height: number,
  item: (index: number) => Line,
): Line[] {
  const first = firstInSight(count, chosen, height);
  return Array.from({ length: clamp(count, 0, height) }, (_, offset) =>
    first + offset === chosen
      ? restyled([">", ...item(first + offset)], STYLE.selected)
      : [" ", ...item(first + offset)],
  );
}

/** A fleet's ships in their own tiles, or by size where those would not fit. */
export function fleetLine(waters: Waters, width: number): Line {
  const drawn = (ship: (size: number, sunk: boolean) => string): Line[] =>
    flowed(
      waters.fleet.map(({ size, sunk }) => [[ship(size, sunk), sunk ? STYLE.bad : TILE_STYLES[TILE.ship]]]),
      width,
      " ",
    );
  const rows = [
    drawn((size, sunk) => (sunk ? TILE.sunk : TILE.ship).repeat(size)),
    drawn((size, sunk) => (sunk ? TILE.sunk : String(size))),
  ];
  return rows.find((lines) => lines.length === 1)?.[0] ?? [];
}

export function fleetSummary(name: string, waters: Waters): Line {
  return [[name, STYLE.strong], ` ${fleetInWords(waters)}`];
}

export function banner(text: string): Line {
  return [[" BATTLE ", { ...STYLE.accent, inverse: true }], ` ${text}`];
}
