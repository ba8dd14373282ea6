/** Small pieces that more than one screen draws. */

import type { Waters } from "../../app/maps/scene.ts";
import {
  clipped,
  flowed,
  type Line,
  restyled,
  STYLE,
  type Style,
  spread,
  widthOf,
} from "../../app/words/line.ts";
import { COLOR } from "../../app/words/palette.ts";
import type { Square } from "../../game/board/square.ts";
import { TILE, type Tile } from "../../game/board/tiles.ts";
import { clamp } from "../../game/numbers.ts";
import { legend } from "../board.ts";
import { hullStyle } from "./painted-map.ts";
import type { Key, Pane, PaneSize } from "./pane.ts";

export type KeyHint = readonly [key: string, action: string];

export const ARROWS: Readonly<Record<string, Square>> = {
  up: { row: -1, column: 0 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
  right: { row: 0, column: 1 },
};

/** A typed q needs its Enter, since it may begin a square. */
export const QUIT_PROMPT = "Enter to quit:";
export const HELP_TITLE = "Help: any key closes it";

/** Without the clicks, on a screen that takes none. */
export function usable(hints: readonly KeyHint[], { mouse = true }: PaneSize): readonly KeyHint[] {
  if (mouse) return hints;
  return hints.flatMap(([key, action]) => (key === "click" ? [] : [[key.replace(", click", ""), action]]));
}

export function hintItems(hints: readonly KeyHint[]): Line[] {
  return hints.map(([key, action]) => [
    [key, STYLE.strong],
    [` ${action}`, STYLE.faint],
  ]);
}

/** The bottom row: a prompt, and as many key hints as fit beside it. The last hints are the last to go. */
export function footer(prompt: Line, all: readonly KeyHint[], size: PaneSize): Pane {
  const { width, height } = size;
  const hints = usable(all, size);
  const fitting = hints
    .map((_, first) => flowed(hintItems(hints.slice(first)), width - widthOf(prompt) - 2))
    .find((rows) => rows.length === 1);
  return { left: 0, top: height - 1, width, height: 1, lines: [spread(prompt, fitting?.[0] ?? [], width)] };
}

/** A long text shows its end, where the cursor is. */
export function promptLine(question: string, typed: string): Line {
  const shown = typed.length > 50 ? `…${typed.slice(-49)}` : typed;
  return [[`${question} `, STYLE.accent], shown, [" ", STYLE.selected]];
}

/** A full prompt takes no more. A paste is never cut, since "A10" could become "A1". */
export function appended(typed: string, text: string): string {
  return typed.length < 200 ? typed + text : typed;
}

/** The text of a prompt after a key, or nothing if the key does not edit. */
export function edited(typed: string, { name, text }: Key): string | undefined {
  if (text) return appended(typed, text);
  if (name === "backspace") return typed.slice(0, -1);
  return name === "escape" || name === "C-u" ? "" : undefined;
}

/** A framed box in the middle of the screen. */
export function overlay(label: string, lines: readonly Line[], size: PaneSize): Pane {
  const width = Math.min(size.width, Math.max(label.length + 6, ...lines.map((line) => widthOf(line) + 4)));
  const height = Math.min(size.height, lines.length + 2);
  return {
    label,
    tone: STYLE.accent,
    lines: lines.map((line) => [" ", ...line]),
    width,
    height,
    left: (size.width - width) >> 1,
    top: (size.height - height) >> 1,
  };
}

export function firstVisible(count: number, chosen: number, height: number): number {
  return clamp(chosen - Math.floor(height / 2), 0, Math.max(0, count - height));
}

/** The rows of a list that are in sight, with the chosen one marked. */
export function listLines(
  count: number,
  chosen: number,
  height: number,
  item: (index: number) => Line,
): Line[] {
  const first = firstVisible(count, chosen, height);
  return Array.from({ length: clamp(count, 0, height) }, (_, offset) =>
    first + offset === chosen
      ? restyled([">", ...item(first + offset)], { ...STYLE.selected, color: undefined })
      : [" ", ...item(first + offset)],
  );
}

/** A fleet's ships with their damage, or by size where that would not fit. */
export function fleetLine({ fleet, side }: Pick<Waters, "fleet" | "side">, width: number): Line {
  const worst = (ship: string): Tile =>
    [TILE.sunk, TILE.hit].find((tile) => ship.includes(tile)) ?? TILE.ship;
  const rows = [
    fleet.map((ship): Line => [...ship].map((tile) => [tile, hullStyle(tile as Tile, side)])),
    fleet.map(
      (ship): Line => [
        [worst(ship) === TILE.sunk ? TILE.sunk : String(ship.length), hullStyle(worst(ship), side)],
      ],
    ),
  ];
  return rows.map((ships) => flowed(ships, width, " ")).find((lines) => lines.length === 1)?.[0] ?? [];
}

/** What the tiles mean, as they look on a painted map. */
export function paintedLegend(close: boolean): Line[] {
  const onSea = (color: number, background: number): Style => ({ color, background });
  return legend(close, {
    [TILE.water]: onSea(COLOR.ripple, COLOR.sea),
    [TILE.miss]: onSea(COLOR.splash, COLOR.searched),
    [TILE.close]: onSea(COLOR.close, COLOR.searched),
    [TILE.ship]: hullStyle(TILE.ship),
    [TILE.hit]: hullStyle(TILE.hit),
    [TILE.sunk]: hullStyle(TILE.sunk),
  });
}

export function heading(title: string, width: number): Line {
  return [
    [title, STYLE.strong],
    [` ${"─".repeat(Math.max(0, width - widthOf([title]) - 1))}`, STYLE.faint],
  ];
}

/** Where room is short, it is the label that is cut. */
export function labelled(label: string, value: string, width: number): Line {
  return [...clipped([label], Math.max(4, width - widthOf([value]) - 2)), `: ${value}`];
}

export function banner(text: string): Line {
  return [[" BATTLE ", { ...STYLE.accent, inverse: true }], ` ${text}`];
}
