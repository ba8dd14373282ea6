import type { GameEvent } from "../game/events.ts";
import { formatJson } from "../game/text.ts";

/** Events as JSON Lines. */
export function formatLog(events: readonly GameEvent[]): string {
  return events.map((event) => `${formatJson(event)}\n`).join("");
}
