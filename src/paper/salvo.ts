/** A log on paper is `solo`, a shot at a time, so its notes say how the shots were grouped. */
import { type GameEvent, type Rules, withoutUndone } from "../game/events.ts";
import { shotsPerTurn } from "../game/turns.ts";

export interface Salvo {
  readonly size: number;
  /** How many of its shots have their answers. */
  readonly answered: number;
}

/** With a whole fleet afloat. The person's own losses are not in the log, so they say when it shrinks. */
export function openingSalvo(rules: Rules): Salvo {
  return { size: shotsPerTurn(rules, rules.fleet.length), answered: 0 };
}

export function salvoNote({ size, answered }: Salvo): { note?: string } {
  return size > 1 ? { note: `salvo ${answered} of ${size}` } : {};
}

/** The salvo under way after an event with such a note. */
export function salvoAfter(event: GameEvent): Salvo {
  const [, answered = 0, size = 1] = /^salvo (\d{1,3}) of ([1-9]\d{0,2})$/.exec(event.note ?? "") ?? [];
  return { size: Number(size), answered: Number(answered) % Number(size) };
}

/** The salvo under way after the answers that stand, unless there are none. */
export function latestSalvo(events: readonly GameEvent[]): Salvo | undefined {
  const standing = withoutUndone(events);
  const answer = standing.findLastIndex(({ type }) => type === "shot.answered");
  return answer < 0 ? undefined : salvoAfter(standing[answer - 1]);
}
