/** What a challenge fixes for its game, and how long each kind of wait may last. */
import { allowanceOf, DAY_MS } from "../game/clocks.ts";
import { PLAYERS, type Player, type Rules, type TimeControl } from "../game/events.ts";
import type { Opponent } from "../players/roster.ts";
import type { GameRow } from "./store/tables.ts";

export interface GameSettings {
  readonly rules: Rules;
  readonly clock?: TimeControl;
  readonly first: Player;
  readonly rated: boolean;
  /** The built-in opponent that plays p2. */
  readonly opponent?: Opponent;
}

const HOUR_MS = 3_600_000;
const LEAST_TO_PLACE_MS = 180_000;

export function settingsOf({ settings }: GameRow): GameSettings {
  return JSON.parse(settings);
}

export function seatOf(row: GameRow, member?: string): Player | undefined {
  return PLAYERS.find((seat) => row[seat] === member);
}

/** Whoever offers a quick game will not be there for long. */
export function timeToJoin({ clock }: GameSettings): number {
  return clock && "seconds" in clock ? HOUR_MS : 7 * DAY_MS;
}

/** For each fleet. It is not taken from the clock. */
export function timeToPlace({ clock }: GameSettings): number {
  return Math.max(LEAST_TO_PLACE_MS, allowanceOf(clock));
}
