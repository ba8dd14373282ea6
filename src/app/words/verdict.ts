import type { GameEvent, GameStarted, Player } from "../../game/events.ts";
import { audit } from "../../log/audit.ts";
import { STYLE, type Style } from "./line.ts";
import { Narrator } from "./words.ts";

/** What the audit says of a network game that is over. */
export function verdictOn(events: readonly GameEvent[]): { text: string; style: Style } {
  const cheat = audit(events);
  return cheat
    ? { text: foulPlayInWords(cheat.message, events), style: STYLE.bad }
    : { text: "Fair play: every answer agrees with the revealed fleets.", style: STYLE.good };
}

/** An audit's finding, by the player's name. A withheld fleet may only be a line that dropped. */
export function foulPlayInWords(finding: string, [start]: readonly GameEvent[]): string {
  const [player, deed] = finding.split(" ", 2);
  const name = new Narrator(start as GameStarted).name(player as Player);
  return deed === "withheld"
    ? `Foul play, or a lost line: ${name} withheld the fleet. "battle resume" waits for it.`
    : `Foul play: ${name}${finding.slice(player.length)}.`;
}
