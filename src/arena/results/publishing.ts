/** Removes the private parts of a log before it goes into a contest's site. */
import { type GameEvent, type GameStarted, PLAYERS } from "../../game/events.ts";
import { seenBy } from "../../game/view.ts";

/** A forfeit's message, less the standard error that ends it, and the note in any reply that it quotes. */
export function publicMessage(message: string): string {
  return message.split("\nstderr: ")[0].replace(/["'](note|heat)["']\s*:.*/s, "…");
}

/** The log with both fleets and the table's names, but no seed. The bots' notes and errors stay only with `withPrivate`. */
export function publishedLog(
  events: readonly GameEvent[],
  names: readonly string[],
  withPrivate: boolean,
): GameEvent[] {
  return events.map((event): GameEvent => {
    if (event.type === "game.started") return renamed(seenBy(event, "onlooker"), names);
    if (withPrivate) return event;
    const open = seenBy(event, "onlooker");
    if (event.type === "fleet.placed") return { ...open, ships: event.ships } as GameEvent;
    return event.type === "game.won" && event.note ? { ...open, note: publicMessage(event.note) } : open;
  });
}

function renamed(start: GameStarted, names: readonly string[]): GameStarted {
  const [p1, p2] = PLAYERS.map((player, seat) => ({
    ...start.players[player],
    name: names[seat] ?? start.players[player].name,
  }));
  return { ...start, players: { p1, p2 } };
}
