import type { GameEvent, Player } from "../game/events.ts";
import { sum } from "../game/numbers.ts";
import { gradeShots, loss } from "./grades.ts";

/**
 * The chance of a hit that a player's shots gave up, in total: for each, the best square's chance less its own.
 * Only the shots from event `from` on are counted.
 */
export function regretOf(events: readonly GameEvent[], player: Player, from = 0): number {
  const isCounted = (seq: number): boolean => {
    const event = events[seq];
    return seq >= from && "player" in event && event.player === player;
  };
  return sum(Array.from(gradeShots(events, isCounted), loss));
}
