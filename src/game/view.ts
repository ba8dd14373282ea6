import { type GameEvent, PLAYERS, type Player } from "./events.ts";
import { type Game, isOnPaper } from "./state.ts";

/** A player, one who sees both fleets, or an onlooker who sees neither. */
export type Viewer = Player | "all" | "onlooker";
export const VIEWERS: readonly Viewer[] = ["p1", "p2", "all", "onlooker"];

/** An unfinished game is shown as its person knows it, or with two people as an onlooker would, so that a look spoils nothing. */
export function safeViewer(game: Game): Viewer {
  const people = PLAYERS.filter((player) => game.players[player].agent === "human");
  if (isOnPaper(game)) return game.first;
  if (game.winner || people.length === 0) return "all";
  return people.length === 1 ? people[0] : "onlooker";
}

/** Whether a person could still gain in this game from seeing a fleet or from advice. */
export function canBeSpoiled(game: Game): boolean {
  return safeViewer(game) !== "all" && !isOnPaper(game);
}

type Fields = { readonly [Event in GameEvent as Event["type"]]: readonly (keyof Event)[] };

/** What both players see. A field that is listed nowhere is a secret. */
const OPEN: Fields = {
  "game.started": ["seq", "type", "at", "format", "rules", "players", "first", "salvoSize", "clock", "club"],
  "player.joined": ["seq", "type", "at", "player", "name"],
  "fleet.placed": ["seq", "type", "at", "downtime", "player", "commitment"],
  "turn.started": ["seq", "type", "at", "player"],
  "hint.taken": ["seq", "type", "at", "downtime", "player"],
  "shot.fired": ["seq", "type", "at", "downtime", "player", "square"],
  "shot.answered": ["seq", "type", "at", "player", "square", "result", "ship", "cleared"],
  "shot.undone": ["seq", "type", "at", "player", "square"],
  "game.won": ["seq", "type", "at", "downtime", "player", "reason", "cause"],
  "fleet.revealed": ["seq", "type", "at", "player", "ships", "salt"],
};

/** What players see besides, on their own events. */
const OWN: Partial<Fields> = {
  "fleet.placed": ["ships"],
  "shot.fired": ["note", "ms", "stderr", "heat", "salvo"],
};

/** An event as a viewer may see it. Every view is built from this. */
export function seenBy<Event extends GameEvent>(event: Event, player: Viewer): Event {
  if (player === "all") {
    // What the expert has learned of a person is about their other games, and so is in no view of this one.
    return "knowledge" in event ? without(event, "knowledge") : event;
  }
  const open: readonly string[] = OPEN[event.type];
  const own: readonly string[] | undefined =
    "player" in event && event.player === player ? OWN[event.type] : undefined;
  // Most events hide nothing, and the arena shows millions of them, so they are not copied.
  let seen = event;
  for (const field in event) {
    if (!open.includes(field) && !own?.includes(field)) seen = without(seen, field);
  }
  return seen;
}

function without<Event extends GameEvent>(event: Event, field: keyof Event): Event {
  const { [field]: hidden, ...rest } = event;
  return rest as Event;
}

/** A player's view of a log, which is itself a valid log. */
export function viewOf(events: readonly GameEvent[], player: Player | "onlooker"): GameEvent[] {
  return events.map((event) => ({ ...seenBy(event, player) }));
}
