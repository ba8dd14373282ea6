/** A game's shots, each with what its player knew when firing it. */
import {
  type Answer,
  enemyOf,
  type GameEvent,
  type Player,
  type SquareName,
  withoutUndone,
} from "../game/events.ts";

export interface KnownShot {
  /** Of the `shot.fired` event. */
  readonly seq: number;
  readonly player: Player;
  /** Counted for its player, from 1. */
  readonly number: number;
  readonly square: SquareName;
  /** Null for a shot that was never answered. */
  readonly result: Answer["result"] | null;
  /** The answers that its player had. They include none to its own salvo. */
  readonly known: readonly Answer[];
  /** The squares of its turn, its own included, in the order of firing. */
  readonly salvo: readonly SquareName[];
}

export function shotsBy(player: Player, events: readonly GameEvent[]): KnownShot[] {
  const shots: KnownShot[] = [];
  let known: readonly Answer[] = [];
  let salvo: SquareName[] = [];
  for (const event of withoutUndone(events)) {
    if (event.type === "shot.fired" && event.player === player) {
      const { seq, square } = event;
      salvo.push(square);
      shots.push({ seq, player, number: shots.length + 1, square, result: null, known, salvo });
    } else if (event.type === "shot.answered" && event.player === enemyOf(player)) {
      shots[known.length] = { ...shots[known.length], result: event.result };
      known = [...known, event];
      salvo = [];
    }
  }
  return shots;
}
