import { commitTo } from "../core/commitment.ts";
import type { FleetPlaced, FleetRevealed, GameEvent } from "../core/events.ts";
import { formatShip, whyNotFleet } from "../core/ship.ts";
import { Fold } from "./fold.ts";
import type { Fault, Reading } from "./parse.ts";

export interface Cheat {
  /** The event in question. */
  readonly seq: number;
  readonly message: string;
}

/** Everything that `verify` holds against a log: damage first, then cheating. */
export function faultIn(reading: Reading): Fault | undefined {
  const cheat = reading.fault ? undefined : audit(reading.events);
  if (!cheat) return reading.fault;
  return {
    line: reading.lines[cheat.seq],
    code: "cheating",
    message: cheat.message,
    text: JSON.stringify(reading.events[cheat.seq]),
  };
}

/** Holds each fleet that was committed to against its commitment, the rules and every answer, once the game is won. */
export function audit(events: readonly GameEvent[]): Cheat | undefined {
  const committed = events.filter(
    (event): event is FleetPlaced => event.type === "fleet.placed" && !!event.commitment,
  );
  const win = committed.length > 0 && events.find((event) => event.type === "game.won");
  if (!win) return undefined;
  for (const placed of committed) {
    const reveal = revealOf(events, placed);
    const flaw = reveal && flawInReveal(reveal, placed, events[0]);
    if (flaw)
      return {
        seq: reveal.seq,
        message: `${placed.player} cheated: the fleet revealed in event ${reveal.seq} ${flaw}`,
      };
  }
  const fold = new Fold();
  for (const event of withRevealedFleets(events)) {
    const refusal = fold.accept(event);
    if (refusal && "player" in event)
      return { seq: event.seq, message: `${event.player} lied in event ${event.seq}: ${refusal.message}` };
  }
  const withheld = committed.find((placed) => !placed.ships && !revealOf(events, placed));
  return (
    withheld && {
      seq: win.seq,
      message: `${withheld.player} withheld the fleet committed to in event ${withheld.seq}: it was not revealed after the win in event ${win.seq}`,
    }
  );
}

/** The log as if each revealed fleet had been open from the start. */
export function withRevealedFleets(events: readonly GameEvent[]): GameEvent[] {
  return events.map((event) => {
    const reveal = event.type === "fleet.placed" && !event.ships && revealOf(events, event);
    return reveal ? { ...event, ships: reveal.ships } : event;
  });
}

function revealOf(events: readonly GameEvent[], { player }: FleetPlaced): FleetRevealed | undefined {
  return events.findLast(
    (event): event is FleetRevealed => event.type === "fleet.revealed" && event.player === player,
  );
}

function flawInReveal(
  { ships, salt }: FleetRevealed,
  placed: FleetPlaced,
  start: GameEvent,
): string | undefined {
  const layouts = [ships, placed.ships ?? ships].map((fleet) => fleet.map(formatShip).sort().join(";"));
  if (commitTo(ships, salt) !== placed.commitment?.toLowerCase() || layouts[0] !== layouts[1]) {
    return `is not the one committed to in event ${placed.seq}`;
  }
  const refusal = start.type === "game.started" ? whyNotFleet(ships, start.rules) : undefined;
  return refusal && `breaks the rules: ${refusal.message}`;
}
