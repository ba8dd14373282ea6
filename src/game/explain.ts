/** Why the machine takes an event, or refuses it. */

import { GUARDS } from "../../machines/game.ts";
import { dueOf, formatDue } from "./due.ts";
import { enemyOf, type GameEvent } from "./events.ts";
import { assertLegal } from "./legality.ts";
import { Refusal, refusalFrom } from "./refusal.ts";
import type { GameState, Phase } from "./state.ts";
import { isInOrder, TRANSITIONS } from "./transitions.ts";

export interface EventExplanation {
  readonly accepted: boolean;
  readonly from: Phase;
  /** The same as `from` if the event is refused. */
  readonly to: Phase;
  /** The transitions of this state for this type of event. The machine takes the first whose guards all hold. */
  readonly transitions: readonly CandidateTransition[];
  readonly refusal?: Refusal;
}

export interface CandidateTransition {
  readonly target: Phase;
  readonly guards: readonly { readonly name: string; readonly holds: boolean }[];
  readonly actions: readonly string[];
}

/** What the machine would do with an event that has passed its schema. Every guard is asked, even after one fails. */
export function explain(state: GameState, event: GameEvent): EventExplanation {
  const from = state.phase;
  const transitions = TRANSITIONS[from]
    .filter(({ eventType }) => eventType === event.type)
    .map(({ target, guards, actions }) => ({
      target,
      guards: guards.map((name) => ({ name, holds: GUARDS[name](state, event) })),
      actions: [...actions],
    }));
  const taken = transitions.find(({ guards }) => guards.every(({ holds }) => holds));
  return taken
    ? { accepted: true, from, to: taken.target, transitions }
    : {
        accepted: false,
        from,
        to: from,
        transitions,
        refusal: refusalFrom(() => assertAccepted(state, event)),
      };
}

/** Refuses an event that may not come next, and says why. */
export function assertAccepted(state: GameState, event: GameEvent): void {
  if (state.seq < 0 && event.type !== "game.started")
    throw new Refusal("out-of-order", `a log begins with game.started, not ${event.type}`);
  // A missing event also puts the next one out of order, but the wrong number is the better explanation.
  if (event.seq === state.seq + 1 && !isInOrder(state, event)) throw outOfOrder(state, event);
  assertLegal(state, event);
}

function outOfOrder(state: GameState, event: GameEvent): Refusal {
  if (state.phase === "win") {
    return event.type === "fleet.revealed"
      ? new Refusal("bad-reveal", `${event.player} has no commitment left to reveal`)
      : new Refusal("game-over", `${event.type} cannot come after the game is won`);
  }
  const due = `${formatDue(dueOf(state))} is due`;
  if (event.type === "game.won")
    return new Refusal("false-win", `${event.player} has not won (${event.reason}): ${due}`);
  return "player" in event && isInOrder(state, { type: event.type, player: enemyOf(event.player) })
    ? new Refusal("wrong-player", `${event.type} for ${event.player} cannot come here: ${due}`)
    : new Refusal("out-of-order", `${event.type} cannot come here: ${due}`);
}
