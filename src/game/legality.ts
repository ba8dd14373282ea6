/** Checks the content of an event. The machine checks whether it comes in order. */
import { type Detail, detailDue } from "./announce.ts";
import { answerShot } from "./board/ocean.ts";
import { isLocated } from "./board/radar.ts";
import { assertLegalFleet, liesOn, squaresOf } from "./board/ship.ts";
import { assertOnBoard, besideOf, formatSquare, squareOf } from "./board/square.ts";
import { TILE, tileAt } from "./board/tiles.ts";
import { assertInTime } from "./clocks.ts";
import {
  type Answer,
  enemyOf,
  type GameEvent,
  isHit,
  type Player,
  type Rules,
  type ShotAnswered,
  type SquareName,
} from "./events.ts";
import { Refusal } from "./refusal.ts";
import { assertPlayable } from "./rules.ts";
import type { Game } from "./state.ts";

const DETAIL_WORDS: Readonly<Record<Detail, string>> = {
  nothing: 'no "ship"',
  size: "the ship's size",
  position: "the ship's position",
};

export function assertLegal(game: Game, event: GameEvent): void {
  if (event.seq !== game.seq + 1) {
    throw new Refusal(
      "bad-seq",
      `seq is ${event.seq} where ${game.seq + 1} is due: an event is missing, repeated or moved`,
    );
  }
  assertInTime(game, event);
  switch (event.type) {
    case "game.started":
      assertPlayable(event.rules);
      break;
    case "fleet.placed":
      if (event.ships) assertLegalFleet(event.ships, game.rules);
      break;
    case "shot.fired":
      assertLegalShot(game, event.player, event.square);
      break;
    case "shot.answered":
      assertLegalAnswer(game, event);
      break;
    case "shot.undone":
      assertLegalUndo(game, event.square);
      break;
    // A false reveal is accepted, so that the log keeps it as evidence for the audit.
    case "fleet.revealed":
    case "turn.started":
    case "player.joined":
    case "hint.taken":
    case "game.won":
      break;
    default:
      event satisfies never;
  }
}

function assertLegalUndo(game: Game, square: SquareName): void {
  if (square === game.claims?.at(-1)?.square) return;
  throw new Refusal("bad-answer", `only the latest shot can be taken back, and that is not ${square}`);
}

export function assertLegalShot(game: Game, player: Player, name: SquareName): void {
  const square = squareOf(name);
  const tile = tileAt(game.sides[player].radar, square);
  if (tile === undefined) assertOnBoard(square, game.rules);
  if (tile !== TILE.water) throw new Refusal("already-shot", `${name} has been shot at already`);
  if (game.turn?.unanswered.includes(name))
    throw new Refusal("already-shot", `${name} is in this salvo already`);
}

function assertLegalAnswer(game: Game, answer: ShotAnswered): void {
  const asked = game.turn?.unanswered[0];
  if (answer.square !== asked)
    throw new Refusal("bad-answer", `the answer is for ${answer.square}, but the shot was at ${asked}`);
  const flaw = flawInForm(answer, game.rules);
  if (flaw) throw new Refusal("bad-answer", flaw);
  const { ocean } = game.sides[answer.player];
  if (!ocean) return;
  const given = formatAnswer(answer);
  const truth = formatAnswer(answerShot(ocean, game.sides[enemyOf(answer.player)].radar, asked, game.rules));
  if (given !== truth)
    throw new Refusal("wrong-answer", `${asked} is answered "${given}", but the truth is "${truth}"`);
}

/** The checks that need no fleet. They are all that a hidden fleet's answers get. */
function flawInForm(answer: Answer, rules: Rules): string | undefined {
  const { square, result, ship, cleared } = answer;
  if (!rules.close && (result === "close" || cleared)) return 'these rules have no "close" and no "cleared"';
  if (cleared) {
    if (!isHit(answer)) return 'only a hit can have "cleared"';
    const beside = besideOf(squareOf(square), rules).map(formatSquare);
    if (!cleared.every((name) => beside.includes(name)))
      return `"cleared" must name squares beside ${square}`;
  }
  const due = detailDue(rules.announce, result);
  const told: Detail = ship ? (isLocated(ship) ? "position" : "size") : "nothing";
  if (told !== due)
    return `the rules announce "${rules.announce}", so "${result}" must tell ${DETAIL_WORDS[due]}, but this answer tells ${DETAIL_WORDS[told]}`;
  if (ship?.size === 1 && result === "hit") return "a ship of 1 sinks at its first hit";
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
