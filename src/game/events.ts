import type {
  GameEvent,
  GameStarted,
  GameWon,
  Player,
  ShotAnswered,
  ShotFired,
} from "../../schemas/generated/types.ts";

export type * from "../../schemas/generated/types.ts";

export const FORMAT = 1;
export const PLAYERS: readonly Player[] = ["p1", "p2"];

export type EventType = GameEvent["type"];
export type EventOf<Type extends EventType> = Extract<GameEvent, { type: Type }>;

/** An event before it has its `seq`. */
export type Draft<Event = GameEvent> = Event extends unknown ? Omit<Event, "seq"> : never;

/** The fields of a shot that the attacker supplies. */
export type Shot = Pick<ShotFired, "square" | "note" | "ms" | "stderr" | "heat" | "salvo">;

/** The fields of an answer that the defender supplies. */
export type Answer = Pick<ShotAnswered, "square" | "result" | "ship" | "cleared">;

export function isOfType<Type extends EventType>(event: GameEvent, type: Type): event is EventOf<Type> {
  return event.type === type;
}

export function enemyOf(player: Player): Player {
  return player === "p1" ? "p2" : "p1";
}

export function isHit({ result }: Pick<Answer, "result">): boolean {
  return result === "hit" || result === "sunk";
}

/** The first event of a log, with the name of anyone who took a seat after it. */
export function startOf(events: readonly GameEvent[]): GameStarted {
  const start = events[0] as GameStarted;
  const players = { ...start.players };
  for (const event of events)
    if (event.type === "player.joined")
      players[event.player] = { ...players[event.player], name: event.name };
  return { ...start, players };
}

/** The event that ended the game, if it is over. */
export function winIn(events: readonly GameEvent[]): GameWon | undefined {
  return events.findLast((event) => event.type === "game.won");
}

/** The answers to one player's shots, in order: all that the player knows of the enemy's fleet. */
export function answersTo(events: readonly GameEvent[], attacker: Player): ShotAnswered[] {
  return withoutUndone(events).filter(
    (event): event is ShotAnswered => event.type === "shot.answered" && event.player !== attacker,
  );
}

/** The events without the shots that were taken back, or their answers. The rest keep their `seq`. */
export function withoutUndone(events: readonly GameEvent[]): readonly GameEvent[] {
  if (!events.some(({ type }) => type === "shot.undone")) return events;
  const standing: GameEvent[] = [];
  for (const event of events) {
    if (event.type !== "shot.undone") standing.push(event);
    else standing.length = standing.findLastIndex(({ type }) => type === "shot.fired");
  }
  return standing;
}
