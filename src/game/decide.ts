/** Being replaced by decider.ts, and by `eventFor` in the referee. */
import { validateEvent } from "../log/validate.ts";
import { type Command, decide as decideEvent, evolve } from "./decider.ts";
import type { GameEvent } from "./events.ts";
import { orThrow } from "./refusal.ts";
import type { GameState } from "./state.ts";

export type { Action, Command, Setup } from "./decider.ts";

export function decide(state: GameState, command: Command, at?: string): { event: GameEvent } {
  const event = orThrow(validateEvent(decideEvent(state, command, at)));
  evolve(state, event);
  return { event };
}
