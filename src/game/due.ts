/** What the game waits for, found by asking the machine's guards which moves they would allow. */
import type { PossibleMove } from "../../machines/game.ts";
import { type EventType, PLAYERS, type Player, type SquareName } from "./events.ts";
import { type GameState, turnOf } from "./state.ts";
import { allows, isInOrder, TRANSITIONS } from "./transitions.ts";

export type Due =
  | { readonly type: "game.started" }
  | { readonly type: "fleet.placed" | "fleet.revealed"; readonly players: readonly Player[] }
  | { readonly type: "turn.started" | "shot.fired"; readonly player: Player }
  | { readonly type: "shot.answered"; readonly player: Player; readonly square: SquareName }
  | { readonly type: "game.won"; readonly player: Player; readonly reason: "fleet-sunk" | "forfeit" }
  | { readonly type: "nothing" };

/** The event that the game waits for. A hint or a resignation may come too, but is never due. */
export function dueOf(state: GameState): Due {
  for (const transition of TRANSITIONS[state.phase]) {
    if (transition.optional) continue;
    const due = dueFor(transition.eventType, state, (move) => allows(transition, state, move));
    if (due) return due;
  }
  return { type: "nothing" };
}

/** Tries the moves of one type, and describes those that are allowed. */
function dueFor(
  type: EventType,
  state: GameState,
  isAllowed: (move: PossibleMove) => boolean,
): Due | undefined {
  const playersFor = (reason?: PossibleMove["reason"]): Player[] =>
    PLAYERS.filter((player) => isAllowed({ type, player, reason }));
  const players = playersFor();
  const player = players.at(0);
  switch (type) {
    case "game.started":
      return player && { type };
    case "fleet.placed":
    case "fleet.revealed":
      return player && { type, players };
    case "turn.started":
    case "shot.fired":
      return player && { type, player };
    case "shot.answered":
      return player && { type, player, square: turnOf(state).unanswered[0] };
    case "game.won":
      return (["fleet-sunk", "forfeit"] as const)
        .flatMap((reason) => playersFor(reason).map((winner) => ({ type, player: winner, reason })))
        .at(0);
    case "player.joined":
    case "hint.taken":
    case "shot.undone":
      return undefined;
    default:
      return type satisfies never;
  }
}

export function isToShoot(state: GameState, player: Player): boolean {
  return isInOrder(state, { type: "shot.fired", player });
}

export function formatDue(due: Due): string {
  switch (due.type) {
    case "game.started":
    case "nothing":
      return due.type;
    case "fleet.placed":
    case "fleet.revealed":
      return `${due.type} for ${due.players.join(" or ")}`;
    case "turn.started":
    case "shot.fired":
      return `${due.type} for ${due.player}`;
    case "shot.answered":
      return `${due.player}'s answer to ${due.square}`;
    case "game.won":
      return `game.won for ${due.player} (${due.reason})`;
  }
}
