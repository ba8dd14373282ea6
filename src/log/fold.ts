import { createActor } from "xstate";
import { gameMachine } from "../../machines/game.ts";
import type { GameEvent } from "../core/events.ts";
import type { GameState } from "../core/game.ts";
import { whyNot } from "../core/legality.ts";
import { orThrow, Refusal } from "../core/refusal.ts";

/** The one fold: a running game machine that takes events which have passed their schema. */
export class Fold {
  // One actor for a whole log, because XState's pure `transition` builds a new one on every call.
  private readonly actor = createActor(gameMachine).start();

  get state(): GameState {
    const { context, value } = this.actor.getSnapshot();
    return { phase: value, ...context };
  }

  /** Advances by one event, or says why not and stays where it is. */
  accept(event: GameEvent): Refusal | undefined {
    const before = this.actor.getSnapshot();
    this.actor.send(event);
    if (this.actor.getSnapshot() !== before) return undefined;
    return (
      whyNot(before.context, event) ??
      new Refusal("out-of-order", `${event.type} cannot come in the ${before.value} phase`)
    );
  }
}

/** The state after these events. Throws the refusal of the first illegal one. */
export function fold(events: Iterable<GameEvent>): GameState {
  const folding = new Fold();
  for (const event of events) orThrow(folding.accept(event));
  return folding.state;
}
