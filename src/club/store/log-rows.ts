import type { GameEvent } from "../../game/events.ts";

/** The events in rows of `appends`. They passed their schema before they were stored. */
export function eventsIn(...rows: readonly { readonly events: string }[]): GameEvent[] {
  return rows.flatMap(({ events }) => events.split("\n").slice(0, -1)).map((line) => JSON.parse(line));
}
