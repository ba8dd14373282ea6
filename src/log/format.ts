import type { GameEvent } from "../core/events.ts";
import { formatJson } from "../core/text.ts";

/** Events as JSON Lines. */
export function formatLog(events: readonly GameEvent[]): string {
  return events.map((event) => `${formatJson(event)}\n`).join("");
}
