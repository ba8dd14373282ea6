import { freeze, produce } from "immer";
import type { SnapshotFrom } from "xstate";
import { gameMachine } from "../../machines/game.ts";
import type { GameEvent } from "./events.ts";
import { CHANGES } from "./evolve.ts";
import { orThrow, type Refusal } from "./refusal.ts";
import { type GameState, NO_GAME, type Phase } from "./state.ts";
import { whyNot } from "./why-not.ts";

/** Before the first event. */
export const INITIAL_STATE: GameState = freeze({ phase: "setup", ...NO_GAME });

type Snapshot = SnapshotFrom<typeof gameMachine>;

/**
 * The state after one event that has passed its schema, or why it cannot come.
 * XState chooses the transition. It is applied here and not by an actor, whose bookkeeping for nested
 * states, which this chart has none of, would take half of the time. A test holds the two ways together.
 */
export function advance(state: GameState, event: GameEvent): GameState | Refusal {
  const snapshot = { machine: gameMachine, value: state.phase, context: state } as unknown as Snapshot;
  const [transition] = gameMachine.getTransitionData(snapshot, event);
  if (!transition) return whyNot(state, event) as Refusal;
  return produce(state, (draft) => {
    for (const action of transition.actions) CHANGES[action as keyof typeof CHANGES](draft, event, state);
    if (transition.target) draft.phase = transition.target[0].key as Phase;
  });
}

/** The one fold: the state after these events. Throws the refusal of the first that cannot come. */
export function fold(events: Iterable<GameEvent>): GameState {
  let state = INITIAL_STATE;
  for (const event of events) state = orThrow(advance(state, event));
  return state;
}
