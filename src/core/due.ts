import { enemyOf, PLAYERS, type Player, type SquareName } from "./events.ts";
import { type Game, shipsAfloat, type Turn } from "./game.ts";
import { fleetSquares } from "./rules.ts";

/** What the game is waiting for. Hints, resignations and forfeits come unasked. */
export type Due =
  | { readonly type: "game.started" }
  | { readonly type: "fleet.placed" | "fleet.revealed"; readonly players: readonly Player[] }
  | { readonly type: "turn.started" | "shot.fired"; readonly player: Player }
  | { readonly type: "shot.answered"; readonly player: Player; readonly square: SquareName }
  | { readonly type: "game.won"; readonly player: Player; readonly reason: "fleet-sunk" | "forfeit" }
  | { readonly type: "nothing" };

export function dueIn(game: Game): Due {
  const { turn, sides } = game;
  if (game.seq < 0) return { type: "game.started" };
  if (game.winner) {
    const players = PLAYERS.filter((player) => sides[player].sealed);
    return players.length > 0 ? { type: "fleet.revealed", players } : { type: "nothing" };
  }
  if (turn) return dueInTurn(game, turn);
  const players = PLAYERS.filter((player) => !sides[player].placed);
  return players.length > 0
    ? { type: "fleet.placed", players }
    : { type: "turn.started", player: game.first };
}

function dueInTurn(game: Game, { player, unfired, unanswered, hit }: Turn): Due {
  const { rules } = game;
  const defender = enemyOf(player);
  if (shipsAfloat(game, defender) === 0) return { type: "game.won", player, reason: "fleet-sunk" };
  // Only a hidden fleet whose owner has lied can outlast these.
  if (squaresLeft(game, player) === 0 || game.sides[player].hits === fleetSquares(rules)) {
    return { type: "game.won", player, reason: "forfeit" };
  }
  if (unfired > 0) return { type: "shot.fired", player };
  if (unanswered.length > 0) return { type: "shot.answered", player: defender, square: unanswered[0] };
  const shootsAgain = rules.turns === "solo" || (rules.turns === "again" && hit);
  return { type: "turn.started", player: shootsAgain ? player : defender };
}

export function shotsInTurn(game: Game, player: Player): number {
  return game.rules.turns === "salvo" ? Math.min(shipsAfloat(game, player), squaresLeft(game, player)) : 1;
}

function squaresLeft({ rules, sides }: Game, player: Player): number {
  return rules.rows * rules.columns - sides[player].shots;
}

export function isToShoot(game: Game, player: Player): boolean {
  const due = dueIn(game);
  return due.type === "shot.fired" && due.player === player;
}

export function formatDue(due: Due): string {
  if (due.type === "shot.answered") return `${due.player}'s answer to ${due.square}`;
  if (due.type === "game.won") return `game.won for ${due.player} (${due.reason})`;
  if ("players" in due) return `${due.type} for ${due.players.join(" or ")}`;
  return "player" in due ? `${due.type} for ${due.player}` : due.type;
}
