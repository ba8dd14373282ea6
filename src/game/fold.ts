/** Folding a log: sending its events, in order, to an actor of the machine. */
import { type Actor, type ActorOptions, createActor } from "xstate";
import { gameMachine } from "../../machines/game.ts";
import { stateOf } from "./decider.ts";
import type { GameEvent } from "./events.ts";
import { assertAccepted } from "./explain.ts";
import type { GameState } from "./state.ts";

/** XState's `inspect` option: a function or an observer that is told all that the actor does. */
export type Inspect = ActorOptions<typeof gameMachine>["inspect"];

/** A running `gameMachine`. XState ignores an event that no transition takes; this says why. */
export class GameActor {
  readonly #actor: Actor<typeof gameMachine>;
  #state?: GameState;

  constructor(inspect?: Inspect) {
    this.#actor = createActor(gameMachine, { inspect });
    // `send` throws the error, so XState need not report it as unhandled.
    this.#actor.subscribe({ error: () => {} });
    this.#actor.start();
  }

  get state(): GameState {
    this.#state ??= stateOf(this.#actor.getSnapshot());
    return this.#state;
  }

  /** Takes an event that has passed its schema, or throws a `Refusal` and stays as it was. */
  send(event: GameEvent): this {
    const before = this.#actor.getSnapshot();
    this.#actor.send(event);
    const after = this.#actor.getSnapshot();
    if (after.status === "error") throw after.error;
    if (after === before) assertAccepted(this.state, event);
    this.#state = undefined;
    return this;
  }
}

/** The state after these events. Throws the `Refusal` of the first that cannot come. */
export function fold(events: Iterable<GameEvent>): GameState {
  const actor = new GameActor();
  for (const event of events) actor.send(event);
  return actor.state;
}
