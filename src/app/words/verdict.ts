import { type GameEvent, type Player, startOf } from "../../game/events.ts";
import { findingIn } from "../../log/audit.ts";
import { STYLE, type Style } from "./line.ts";
import { Narrator } from "./words.ts";

/** What the audit says of a network game that is over. */
export function verdictOn(events: readonly GameEvent[]): { text: string; style: Style } {
  const finding = findingIn(events);
  if (!finding)
    return { text: "Fair play: every answer agrees with the revealed fleets.", style: STYLE.good };
  if (finding.code === "cheating")
    return { text: foulPlayInWords(finding.message, events), style: STYLE.bad };
  const name = nameIn(finding.message, events);
  return { text: `${name}'s fleet is not revealed yet, so the answers are unchecked.`, style: STYLE.warning };
}

/** An audit's message, with the player's name. */
export function foulPlayInWords(message: string, events: readonly GameEvent[]): string {
  return `Foul play: ${nameIn(message, events)}${message.slice("p1".length)}.`;
}

/** An audit's message starts with the player that it is about. */
function nameIn(message: string, events: readonly GameEvent[]): string {
  return new Narrator(startOf(events)).name(message.slice(0, "p1".length) as Player);
}
