import { randomFleet } from "../game/board/placement.ts";
import { formatFleet } from "../game/board/ship.ts";
import { type GameEvent, type GameStarted, PLAYERS } from "../game/events.ts";
import { randomFor } from "../game/random-source.ts";

/** Whether a game was only opened: its people have placed no ship by hand, and have not fired or asked for a hint. */
export function isUntouched(events: readonly GameEvent[]): boolean {
  const { players, rules, seed, forkedFrom } = events[0] as GameStarted;
  const kinds = PLAYERS.map((player) => players[player].agent);
  if (!kinds.includes("human") || kinds.includes("remote")) return false;
  const own = events
    .slice(1 + (forkedFrom?.seq ?? 0))
    .filter((event) => "player" in event && players[event.player].agent === "human");
  if (own.some(({ type }) => type === "shot.fired" || type === "hint.taken")) return false;
  // A fleet that the seed would not have drawn is the person's own work.
  return own.every(
    (event) =>
      event.type !== "fleet.placed" ||
      !event.ships ||
      (seed !== undefined &&
        formatFleet(event.ships) === formatFleet(randomFleet(rules, randomFor(seed, event.player, "fleet")))),
  );
}
