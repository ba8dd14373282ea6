import { dueIn, formatDue, isInOrder } from "./due.ts";
import { enemyOf, type GameEvent } from "./events.ts";
import { whyIllegal } from "./legality.ts";
import { Refusal } from "./refusal.ts";
import type { GameState } from "./state.ts";

/** Why an event may not come next. Every refusal of an event is worded from here. */
export function whyNot(state: GameState, event: GameEvent): Refusal | undefined {
  if (state.seq < 0 && event.type !== "game.started")
    return new Refusal("out-of-order", `a log begins with game.started, not ${event.type}`);
  // A wrong number explains more than the disorder that follows from it.
  const judgeContent = event.seq !== state.seq + 1 || isInOrder(state, event);
  return judgeContent ? whyIllegal(state, event) : whyOutOfOrder(state, event);
}

function whyOutOfOrder(state: GameState, event: GameEvent): Refusal {
  if (state.phase === "win") {
    return event.type === "fleet.revealed"
      ? new Refusal("bad-reveal", `${event.player} has no commitment left to reveal`)
      : new Refusal("game-over", `${event.type} cannot come after the game is won`);
  }
  const due = `${formatDue(dueIn(state))} is due`;
  if (event.type === "game.won")
    return new Refusal("false-win", `${event.player} has not won (${event.reason}): ${due}`);
  return "player" in event && isInOrder(state, { type: event.type, player: enemyOf(event.player) })
    ? new Refusal("wrong-player", `${event.type} for ${event.player} cannot come here: ${due}`)
    : new Refusal("out-of-order", `${event.type} cannot come here: ${due}`);
}
