import { formatFleet, whyNotFleet } from "../game/board/ship.ts";
import { commitTo } from "../game/commitment.ts";
import type { FleetPlaced, FleetRevealed, GameEvent } from "../game/events.ts";
import { advance, INITIAL_STATE } from "../game/fold.ts";
import { orThrow, Refusal } from "../game/refusal.ts";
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
  let state = INITIAL_STATE;
  for (const event of withRevealedFleets(events)) {
    const next = advance(state, event);
    if (next instanceof Refusal && "player" in event)
      return { seq: event.seq, message: `${event.player} lied in event ${event.seq}: ${next.message}` };
    state = orThrow(next);
  }
  const withheld = committed.find((placed) => !placed.ships && !revealOf(events, placed));
  return (
    withheld && {
      seq: win.seq,
      message: `${withheld.player} withheld the fleet committed to in event ${withheld.seq}: it was not revealed after the win in event ${win.seq}`,
    }
  );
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
  const moved = formatFleet(ships) !== formatFleet(placed.ships ?? ships);
  if (moved || commitTo(ships, salt) !== placed.commitment?.toLowerCase()) {
    return `is not the one committed to in event ${placed.seq}`;
  }
  const refusal = start.type === "game.started" ? whyNotFleet(ships, start.rules) : undefined;
  return refusal && `breaks the rules: ${refusal.message}`;
}
