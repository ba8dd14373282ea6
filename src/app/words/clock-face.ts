/** A player's clock, as every screen shows it. */

import { clocksOf } from "../../game/clocks.ts";
import type { Player } from "../../game/events.ts";
import type { Game } from "../../game/state.ts";
import { isSolo } from "../../game/turns.ts";

export interface ClockFace {
  /** As in "4:07", "5 h 12 min" and "2 d 23 h". */
  readonly text: string;
  readonly isRunning: boolean;
  readonly isLow: boolean;
}

const LOW_MS = 20_000;

/**
 * The clock that stands by a player's waters. `waited` is the time since the last event.
 * A solo game may show only the waters that are shot at, so the shooter's clock stands there.
 */
export function clockFace(game: Game, owner: Player, waited?: number): ClockFace | undefined {
  const clocks = clocksOf(game, waited);
  if (!clocks || (isSolo(game.rules) && owner === game.first)) return undefined;
  const player = isSolo(game.rules) ? game.first : owner;
  const left = clocks.left[player];
  return { text: timeInWords(left), isRunning: clocks.running === player, isLow: left < LOW_MS };
}

export function timeInWords(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit));
  if (days > 0) return `${days} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A map's title in a terminal. The clock comes first, so that a narrow map does not cut it off. */
export function titleWithClock(title: string, clock?: ClockFace): string {
  return clock ? `${clock.isRunning ? "▸ " : ""}${clock.text}  ${title}` : title;
}
