/** What the game waits for, found by asking the chart's guards which moves they would let through. */
import { gameMachine, type Move, ORDER_GUARDS, type OrderGuard } from "../../machines/game.ts";
import { PLAYERS, type Player, type SquareName } from "./events.ts";
import { type GameState, PHASES, type Phase } from "./state.ts";

export type Due =
  | { readonly type: "game.started" }
  | { readonly type: "fleet.placed" | "fleet.revealed"; readonly players: readonly Player[] }
  | { readonly type: "turn.started" | "shot.fired"; readonly player: Player }
  | { readonly type: "shot.answered"; readonly player: Player; readonly square: SquareName }
  | { readonly type: "game.won"; readonly player: Player; readonly reason: "fleet-sunk" | "forfeit" }
  | { readonly type: "nothing" };

/** A transition of the chart, less its check of an event's content. */
interface Arrow {
  readonly type: string;
  readonly guards: readonly OrderGuard[];
  /** The moves that the game might be waiting for. */
  readonly awaited: readonly Move[];
}

const ARROWS = Object.fromEntries(PHASES.map((phase) => [phase, arrowsFrom(phase)]));

function arrowsFrom(phase: Phase): Arrow[] {
  return [...gameMachine.states[phase].transitions.values()].flat().map(({ eventType, guard, meta }) => {
    const names = (guard as unknown as { guards: (keyof typeof ORDER_GUARDS)[] }).guards;
    const type = eventType as Move["type"];
    const reasons = type === "game.won" ? ["fleet-sunk", "forfeit"] : [undefined];
    return {
      type,
      guards: names.flatMap((name) => ORDER_GUARDS[name] ?? []),
      awaited: meta?.unasked
        ? []
        : PLAYERS.flatMap((player) => reasons.map((reason) => ({ type, player, ...(reason && { reason }) }))),
    };
  });
}

function lets({ guards }: Arrow, context: GameState, event: Move): boolean {
  const args = { context, event };
  return guards.every((guard) => guard(args));
}

/** Whether the chart would take this move now, if its content were legal. */
export function isInOrder(state: GameState, move: Move): boolean {
  return ARROWS[state.phase].some((arrow) => arrow.type === move.type && lets(arrow, state, move));
}

export function dueIn(state: GameState): Due {
  for (const arrow of ARROWS[state.phase]) {
    const isLet = (move: Move): boolean => lets(arrow, state, move);
    const move = arrow.awaited.find(isLet);
    if (!move) continue;
    const { type, player } = move;
    if (type === "game.started") return { type };
    if (type === "fleet.placed" || type === "fleet.revealed")
      return { type, players: arrow.awaited.filter(isLet).map((each) => each.player as Player) };
    return (type === "shot.answered" ? { type, player, square: state.turn?.unanswered[0] } : move) as Due;
  }
  return { type: "nothing" };
}

export function isToShoot(state: GameState, player: Player): boolean {
  return isInOrder(state, { type: "shot.fired", player });
}

export function formatDue(due: Due): string {
  if (due.type === "shot.answered") return `${due.player}'s answer to ${due.square}`;
  if (due.type === "game.won") return `game.won for ${due.player} (${due.reason})`;
  if ("players" in due) return `${due.type} for ${due.players.join(" or ")}`;
  return "player" in due ? `${due.type} for ${due.player}` : due.type;
}
