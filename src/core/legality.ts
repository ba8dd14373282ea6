import { type Due, dueIn, formatDue } from "./due.ts";
import {
  type Answer,
  enemyOf,
  type GameEvent,
  type GameWon,
  isHit,
  type Player,
  type Rules,
  type ShotAnswered,
  type SquareName,
} from "./events.ts";
import type { Game } from "./game.ts";
import { answerShot } from "./ocean.ts";
import { isLocated } from "./radar.ts";
import { Refusal } from "./refusal.ts";
import { whyUnplayable } from "./rules.ts";
import { liesOn, squaresOf, whyNotFleet } from "./ship.ts";
import { besideOf, formatSquare, squareOf, whyOffBoard } from "./square.ts";
import { TILE, tileAt } from "./tiles.ts";

/** Why an event may not come next. The machine's guard and every error message ask this one function. */
export function whyNot(game: Game, event: GameEvent): Refusal | undefined {
  if (game.seq < 0 && event.type !== "game.started") {
    return new Refusal("out-of-order", `a log begins with game.started, not ${event.type}`);
  }
  if (event.seq !== game.seq + 1) {
    return new Refusal(
      "bad-seq",
      `seq is ${event.seq} where ${game.seq + 1} is due: an event is missing, repeated or moved`,
    );
  }
  const due = dueIn(game);
  if (game.winner) return whyNotAfterWin(due, event);
  if (event.type === "game.won") return whyNotWin(due, event);
  if (due.type !== (event.type === "hint.taken" ? "shot.fired" : event.type)) {
    return new Refusal("out-of-order", `${event.type} cannot come here: ${formatDue(due)} is due`);
  }
  if (event.type === "game.started") return whyUnplayable(event.rules);
  if (!isDueFrom(due, event.player)) {
    return new Refusal(
      "wrong-player",
      `${event.type} for ${event.player} cannot come here: ${formatDue(due)} is due`,
    );
  }
  if (event.type === "fleet.placed") return event.ships && whyNotFleet(event.ships, game.rules);
  if (event.type === "shot.fired") return whyNotShot(game, event.player, event.square);
  if (event.type === "shot.answered" && due.type === "shot.answered")
    return whyNotAnswer(game, event, due.square);
  return undefined;
}

function isDueFrom(due: Due, player: Player): boolean {
  return "players" in due ? due.players.includes(player) : "player" in due && due.player === player;
}

export function whyNotShot(game: Game, player: Player, name: SquareName): Refusal | undefined {
  const square = squareOf(name);
  const tile = tileAt(game.sides[player].radar, square);
  if (tile === undefined) return whyOffBoard(square, game.rules);
  if (tile !== TILE.water) return new Refusal("already-shot", `${name} has been shot at already`);
  if (game.turn?.unanswered.includes(name))
    return new Refusal("already-shot", `${name} is in this salvo already`);
  return undefined;
}

function whyNotAnswer(game: Game, answer: ShotAnswered, asked: SquareName): Refusal | undefined {
  if (answer.square !== asked)
    return new Refusal("bad-answer", `the answer is for ${answer.square}, but the shot was at ${asked}`);
  const flaw = flawInForm(answer, game.rules);
  if (flaw) return new Refusal("bad-answer", flaw);
  const { ocean } = game.sides[answer.player];
  if (!ocean) return undefined;
  const given = formatAnswer(answer);
  const truth = formatAnswer(answerShot(ocean, game.sides[enemyOf(answer.player)].radar, asked, game.rules));
  return given === truth
    ? undefined
    : new Refusal("wrong-answer", `${asked} is answered "${given}", but the truth is "${truth}"`);
}

/** All that can be held against an answer when the fleet is hidden. */
function flawInForm(answer: Answer, rules: Rules): string | undefined {
  const { square, result, ship, cleared } = answer;
  if (!rules.close && (result === "close" || cleared)) return 'these rules have no "close" and no "cleared"';
  if (cleared) {
    if (!isHit(answer)) return 'only a hit can have "cleared"';
    const beside = besideOf(squareOf(square), rules).map(formatSquare);
    if (!cleared.every((name) => beside.includes(name)))
      return `"cleared" must name squares beside ${square}`;
  }
  if (result !== "sunk") return ship && 'only a sinking names a "ship"';
  const told = ship ? (isLocated(ship) ? "position" : "size") : "sunk";
  if (told !== rules.announce)
    return `the rules announce "${rules.announce}", but this sinking tells "${told}"`;
  if (ship && !rules.fleet.includes(ship.size)) return `the fleet has no ship of ${ship.size}`;
  if (
    ship &&
    isLocated(ship) &&
    !(liesOn(ship, rules) && squaresOf(ship).map(formatSquare).includes(square))
  ) {
    return `the sunk ship must lie on the board and on ${square}`;
  }
  return undefined;
}

function formatAnswer({ result, ship, cleared }: Answer): string {
  const position = ship?.square ? ` at ${ship.square}${ship.size > 1 ? ` ${ship.direction}` : ""}` : "";
  return `${result}${ship ? `, size ${ship.size}${position}` : ""}${cleared ? `, cleared ${cleared.toSorted().join(" ")}` : ""}`;
}

function whyNotWin(due: Due, { player, reason }: GameWon): Refusal | undefined {
  const allowed =
    due.type === "game.won"
      ? due.player === player && (due.reason === "fleet-sunk") === (reason === "fleet-sunk")
      : reason !== "fleet-sunk";
  return allowed
    ? undefined
    : new Refusal("false-win", `${player} has not won (${reason}): ${formatDue(due)} is due`);
}

function whyNotAfterWin(due: Due, event: GameEvent): Refusal | undefined {
  if (event.type !== "fleet.revealed")
    return new Refusal("game-over", `${event.type} cannot come after the game is won`);
  if (isDueFrom(due, event.player)) return undefined;
  return new Refusal("bad-reveal", `${event.player} has no commitment left to reveal`);
}
