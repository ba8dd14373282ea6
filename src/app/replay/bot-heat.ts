/** What a bot thought of each square as it fired, beside what was true: one presenter for every medium. */

import { type ReplayStep, shotAt } from "../../debugger/timeline.ts";
import { TILE, type Tiles } from "../../game/board/tiles.ts";
import { answersTo, type Heat, type ShotFired } from "../../game/events.ts";
import { unlessRefused } from "../../game/refusal.ts";
import { oddsFrom, QUICK } from "../../odds/odds.ts";

export interface HeatMap {
  readonly title: string;
  /** From 0 to 1, a row at a time, and drawn in hundredths. */
  readonly heat?: readonly (readonly number[])[];
}

export interface BotHeat {
  readonly shot: ShotFired;
  /** The bot's radar, before the answer. */
  readonly tiles: Tiles;
  /** Its own, and the true odds. */
  readonly maps: readonly [HeatMap, HeatMap];
}

/** A screen draws a moment many times. */
const PRESENTED = new WeakMap<ShotFired, BotHeat>();

export function hasHeat(timeline: readonly ReplayStep[]): boolean {
  return timeline.some(({ event }) => "heat" in event);
}

/** Undefined unless this step is a shot that has heat, or the answer to one. */
export function botHeatAt(timeline: readonly ReplayStep[], seq: number): BotHeat | undefined {
  const shot = shotAt(timeline, seq);
  if (!shot?.heat) return undefined;
  const known = PRESENTED.get(shot);
  if (known) return known;
  const { rules, sides } = timeline[shot.seq].state;
  const tiles = sides[shot.player].radar;
  const before = timeline.slice(0, shot.seq).map(({ event }) => event);
  const odds = unlessRefused(() => oddsFrom(rules, answersTo(before, shot.player), QUICK));
  const truth = odds
    ? { title: `True odds${odds.exact ? "" : ", estimated"}`, heat: odds.odds }
    : { title: "No fleet fits" };
  const presented = { shot, tiles, maps: [drawable(shot.heat, tiles), truth] } as const;
  PRESENTED.set(shot, presented);
  return presented;
}

/** The bot's own numbers wherever they fit in a square: chances as percent, and small counts as they are. */
function drawable(heat: Heat, tiles: Tiles): HeatMap {
  const grid = tiles.map((line, row) =>
    [...line].map((tile, column) => (tile === TILE.water ? (heat[row]?.[column] ?? null) : null)),
  );
  const values = grid.flat().filter((value) => value !== null);
  const [least, most] = [Math.min(0, ...values), Math.max(...values)];
  const map = (title: string, drawn: (value: number) => number): HeatMap => ({
    title,
    heat: grid.map((row) => row.map((value) => (value === null ? 0 : drawn(value)))),
  });
  if (least === 0 && most <= 1) return map("Bot's heat, in %", (value) => value);
  if (least === 0 && most <= 100) return map("Bot's heat", (value) => value / 100);
  // Halved, so that the span of two huge numbers is still a number.
  const span = most / 2 - least / 2;
  return map("Bot's heat, scaled", (value) => (span > 0 ? (0.99 * (value / 2 - least / 2)) / span : 0.99));
}
