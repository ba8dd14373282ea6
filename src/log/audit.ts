import { assertLegalFleet, formatFleet } from "../game/board/ship.ts";
import { commitTo } from "../game/commitment.ts";
import {
  type FleetPlaced,
  type FleetRevealed,
  type GameEvent,
  type Rules,
  startOf,
  winIn,
} from "../game/events.ts";
import { GameActor } from "../game/fold.ts";
import { asRefusal, refusalFrom } from "../game/refusal.ts";
import type { Fault, Reading } from "./parse.ts";

export interface Finding {
  readonly code: "cheating" | "unrevealed";
  /** The event in question. */
  readonly seq: number;
  /** It starts with the player that it is about. */
  readonly message: string;
}

/** The first problem that `verify` reports for a log: damage, or else the audit's finding. */
export function faultIn(reading: Reading): Fault | undefined {
  const finding = reading.fault ? undefined : findingIn(reading.events);
  if (!finding) return reading.fault;
  const { seq, code, message } = finding;
  return { line: reading.lines[seq], code, message, text: JSON.stringify(reading.events[seq]) };
}

/** Why a finished game is not proven fair: someone cheated, or a fleet is not revealed yet. */
export function findingIn(events: readonly GameEvent[]): Finding | undefined {
  return audit(events) ?? unrevealedIn(events);
}

/** A hidden fleet that was not revealed after the win. That proves nothing: its player may only be away. */
export function unrevealedIn(events: readonly GameEvent[]): Finding | undefined {
  const hidden = committedIn(events).find((placed) => !placed.ships && !revealOf(events, placed));
  const win = hidden && winIn(events);
  if (!win) return undefined;
  return {
    code: "unrevealed",
    seq: win.seq,
    message: `${hidden.player}'s fleet is not revealed yet, so its answers are unchecked: it comes when both sides resume the game`,
  };
}

/** Finds cheating in a game that is won. Each revealed fleet is checked against its commitment, the rules and every answer. */
export function audit(events: readonly GameEvent[]): Finding | undefined {
  const committed = committedIn(events);
  const win = committed.length > 0 && winIn(events);
  if (!win) return undefined;
  for (const placed of committed) {
    const reveal = revealOf(events, placed);
    const flaw = reveal && flawInReveal(reveal, placed, startOf(events).rules);
    if (flaw)
      return {
        code: "cheating",
        seq: reveal.seq,
        message: `${placed.player} cheated: the fleet revealed in event ${reveal.seq} ${flaw}`,
      };
  }
  const actor = new GameActor();
  for (const event of withRevealedFleets(events)) {
    try {
      actor.send(event);
    } catch (error) {
      if (!("player" in event)) throw error;
      const message = `${event.player} lied in event ${event.seq}: ${asRefusal(error).message}`;
      return { code: "cheating", seq: event.seq, message };
    }
  }
  return undefined;
}

/** The log with its revealed fleets open from the start, unless someone cheated. */
export function revealIfHonest(events: readonly GameEvent[]): readonly GameEvent[] {
  const revealed = events.at(-1)?.type === "fleet.revealed";
  return revealed && !audit(events) ? withRevealedFleets(events) : events;
}

/** The log as if each revealed fleet had been open from the start. */
function withRevealedFleets(events: readonly GameEvent[]): GameEvent[] {
  return events.map((event) => {
    const reveal = event.type === "fleet.placed" && !event.ships && revealOf(events, event);
    return reveal ? { ...event, ships: reveal.ships } : event;
  });
}

function committedIn(events: readonly GameEvent[]): FleetPlaced[] {
  return events.filter((event): event is FleetPlaced => event.type === "fleet.placed" && !!event.commitment);
}

function revealOf(events: readonly GameEvent[], { player }: FleetPlaced): FleetRevealed | undefined {
  return events.findLast(
    (event): event is FleetRevealed => event.type === "fleet.revealed" && event.player === player,
  );
}

function flawInReveal({ ships, salt }: FleetRevealed, placed: FleetPlaced, rules: Rules): string | undefined {
  const moved = formatFleet(ships) !== formatFleet(placed.ships ?? ships);
  if (moved || commitTo(ships, salt) !== placed.commitment?.toLowerCase()) {
    return `is not the one committed to in event ${placed.seq}`;
  }
  const refusal = refusalFrom(() => assertLegalFleet(ships, rules));
  return refusal && `breaks the rules: ${refusal.message}`;
}
