/** The machine's transitions as plain data, for code that asks about the order of play without sending an event. */
import { type AnyTransitionDefinition, getNextTransitions } from "xstate";
import {
  GUARDS,
  type Guard,
  gameMachine,
  ORDER_GUARDS,
  type OrderGuard,
  type PossibleMove,
} from "../../machines/game.ts";
import type { EventType } from "./events.ts";
import { type GameState, NO_GAME, PHASES, type Phase } from "./state.ts";

export interface Transition {
  readonly eventType: EventType;
  /** The state that it leads to, which may be the one that it starts from. */
  readonly target: Phase;
  readonly guards: readonly Guard[];
  readonly actions: readonly string[];
  /** The game never waits for it. */
  readonly optional: boolean;
}

/** The transitions of each state, in the order in which the machine tries them. */
export const TRANSITIONS: Readonly<Record<Phase, readonly Transition[]>> = {
  setup: transitionsFrom("setup"),
  turn: transitionsFrom("turn"),
  attack: transitionsFrom("attack"),
  response: transitionsFrom("response"),
  win: transitionsFrom("win"),
};

function transitionsFrom(phase: Phase): Transition[] {
  const transitions = getNextTransitions(gameMachine.resolveState({ value: phase, context: NO_GAME }));
  return transitions.map(({ eventType, target, guard, actions, meta }) => ({
    eventType,
    target: PHASES.find((name) => name === target?.[0].key) ?? phase,
    guards: guardNames(guard).filter((name): name is Guard => name in GUARDS),
    actions: actions.map(String),
    optional: meta?.optional === true,
  }));
}

/** The names in a guard that is one name, or a list as in `{ type: "all", params: [...] }`. */
export function guardNames(guard: AnyTransitionDefinition["guard"]): string[] {
  if (typeof guard === "string") return [guard];
  return typeof guard === "object" && Array.isArray(guard.params) ? guard.params : [];
}

/** Whether this transition would take the move, if its content were legal. */
export function allows({ eventType, guards }: Transition, state: GameState, move: PossibleMove): boolean {
  const holds = (name: OrderGuard): boolean => ORDER_GUARDS[name](state, move);
  return eventType === move.type && guards.every((name) => name === "isLegal" || holds(name));
}

/** Whether the machine would take this move now, if its content were legal. */
export function isInOrder(state: GameState, move: PossibleMove): boolean {
  return TRANSITIONS[state.phase].some((transition) => allows(transition, state, move));
}
