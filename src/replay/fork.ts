import { basename } from "node:path";
import type { GameEvent, GameStarted } from "../core/events.ts";
import { openly } from "./timeline.ts";

/** The opening of a new log that plays on from an event of another. */
export function forkOf(
  events: readonly GameEvent[],
  seq: number,
  file: string,
  players: GameStarted["players"],
): GameEvent[] {
  return openly(events)
    .slice(0, seq + 1)
    .map((event) => {
      if (event.type === "game.started")
        return { ...event, players, forkedFrom: { file: basename(file), seq } };
      if (event.type !== "fleet.placed") return event;
      // The fork is played on one machine, so no one will reveal anything.
      const { commitment, ...placed } = event;
      return placed;
    });
}
