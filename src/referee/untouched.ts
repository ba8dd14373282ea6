import { formatFleet } from "../game/board/ship.ts";
import { type FleetPlaced, type GameEvent, type GameStarted, PLAYERS } from "../game/events.ts";
import { drawnFleet } from "./referee.ts";

/**
 * Whether a game was only opened: its person has placed no ship by hand, and has not fired or asked for a hint.
 * Two people never open a game by accident, so for them any fleet counts.
 */
export function isUntouched(events: readonly GameEvent[]): boolean {
  const { players, rules, seed, forkedFrom } = events[0] as GameStarted;
  const kinds = PLAYERS.map((player) => players[player].agent);
  if (!kinds.includes("human") || kinds.includes("remote")) return false;
  // A fleet that the seed would not have drawn is the person's own work.
  const isByHand = ({ player, ships }: FleetPlaced): boolean =>
    ships !== undefined &&
    (seed === undefined || formatFleet(ships) !== formatFleet(drawnFleet(rules, seed, player)));
  const isMove = (event: GameEvent): boolean => {
    switch (event.type) {
      case "fleet.placed":
        return kinds.every((kind) => kind === "human") || isByHand(event);
      case "shot.fired":
      case "hint.taken":
        return true;
      case "game.started":
      case "player.joined":
      case "turn.started":
      case "shot.answered":
      case "shot.undone":
      case "game.won":
      case "fleet.revealed":
        return false;
    }
  };
  // From the end, so that a shot is found before a fleet, which is slow to draw again.
  return !events
    .slice(1 + (forkedFrom?.seq ?? 0))
    .findLast((event) => "player" in event && players[event.player].agent === "human" && isMove(event));
}
