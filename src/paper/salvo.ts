/** A log on paper is `solo`, one shot a turn, so each shot says which part of a salvo it was. */
import { type GameEvent, type Rules, withoutUndone } from "../game/events.ts";
import { shotsPerTurn } from "../game/turns.ts";

export interface Salvo {
  readonly size: number;
  /** How many of its shots have their answers. */
  readonly answered: number;
}

/** The size of a salvo with a whole fleet afloat. The person's own losses are not logged, so they say when it shrinks. */
export function firstSalvoSize(rules: Rules): number {
  return shotsPerTurn(rules, rules.fleet.length);
}

/** The salvo under way after the answers that stand, unless there are none. */
export function latestSalvo(events: readonly GameEvent[]): Salvo | undefined {
  const standing = withoutUndone(events);
  const fired = standing[standing.findLastIndex(({ type }) => type === "shot.answered") - 1];
  if (fired?.type !== "shot.fired") return undefined;
  const { shot, size } = fired.salvo ?? { shot: 1, size: 1 };
  return { size, answered: shot % size };
}
