import type { GameEvent } from "../core/events.ts";
import { audit } from "../log/audit.ts";
import { STYLE, type Style } from "./line.ts";

/** What the audit says of a network game that is over. */
export function verdictOn(events: readonly GameEvent[]): { text: string; style: Style } {
  const cheat = audit(events);
  return cheat
    ? { text: foulPlayInWords(cheat.message), style: STYLE.bad }
    : { text: "Fair play: every answer agrees with the revealed fleets.", style: STYLE.good };
}

export function foulPlayInWords(finding: string): string {
  return `Foul play: ${finding}.`;
}
