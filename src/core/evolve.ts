/** What each legal event does to the game. */
import { castDraft, type Draft as Mutable, produce } from "immer";
import { shotsInTurn } from "./due.ts";
import {
  enemyOf,
  type FleetPlaced,
  type FleetRevealed,
  type GameEvent,
  type GameStarted,
  type GameWon,
  type HintTaken,
  isHit,
  type ShotAnswered,
  type ShotFired,
  type TurnStarted,
} from "./events.ts";
import { type Game, newSide, shipsAfloat } from "./game.ts";
import { launch, shipIndexAt } from "./ocean.ts";
import { plot } from "./radar.ts";
import { squaresOf, whyNotFleet } from "./ship.ts";
import { squareOf } from "./square.ts";
import { isStruck, tileAt } from "./tiles.ts";

/** Recipes read from `game` and write to the draft: reading through a draft is what makes immer slow. */
function after(game: Game, event: GameEvent, recipe?: (next: Mutable<Game>) => void): Game {
  return produce(game, (next) => {
    next.seq = event.seq;
    recipe?.(next);
  });
}

export function startGame(game: Game, event: GameStarted): Game {
  return after(game, event, (next) => {
    // Copies, because immer freezes what it is given, and the event is the caller's.
    next.rules = { ...event.rules, fleet: [...event.rules.fleet] };
    next.players = { p1: { ...event.players.p1 }, p2: { ...event.players.p2 } };
    next.first = event.first;
    next.sides = castDraft({ p1: newSide(event.rules), p2: newSide(event.rules) });
  });
}

export function placeFleet(game: Game, event: FleetPlaced): Game {
  return after(game, event, (next) => {
    const side = next.sides[event.player];
    side.placed = true;
    side.sealed = event.commitment !== undefined;
    if (event.ships) side.ocean = castDraft(launch(event.ships, game.rules));
  });
}

export function startTurn(game: Game, event: TurnStarted): Game {
  return after(game, event, (next) => {
    next.turn = {
      player: event.player,
      unfired: shotsInTurn(game, event.player),
      unanswered: [],
      hit: false,
    };
  });
}

export function takeHint(game: Game, event: HintTaken): Game {
  return after(game, event);
}

export function fireShot(game: Game, event: ShotFired): Game {
  const { turn } = game;
  return after(game, event, (next) => {
    if (!turn) return;
    const unanswered = [...turn.unanswered, event.square];
    next.turn = { ...turn, unfired: turn.unfired - 1, unanswered };
    next.sides[event.player].lastShots = unanswered;
  });
}

export function recordAnswer(game: Game, event: ShotAnswered): Game {
  const { turn } = game;
  const { ocean } = game.sides[event.player];
  const attacker = enemyOf(event.player);
  const sunk = event.result === "sunk";
  return after(game, event, (next) => {
    if (turn) next.turn = { ...turn, unanswered: turn.unanswered.slice(1), hit: turn.hit || isHit(event) };
    const side = next.sides[attacker];
    side.radar = plot(game.sides[attacker].radar, event, sunk && shipsAfloat(game, event.player) === 1);
    side.shots++;
    if (!isHit(event)) return;
    side.hits++;
    if (sunk) side.wrecks.push({ ...event.ship });
    const ship = ocean && next.sides[event.player].ocean?.ships[shipIndexAt(ocean, squareOf(event.square))];
    if (ship) Object.assign(ship, { hits: ship.hits + 1, sunk });
  });
}

export function declareWinner(game: Game, event: GameWon): Game {
  return after(game, event, (next) => {
    next.winner = event.player;
    next.reason = event.reason;
  });
}

/** A reveal is evidence, and may be nonsense: only a legal fleet can be drawn. */
export function revealFleet(game: Game, event: FleetRevealed): Game {
  const { radar } = game.sides[enemyOf(event.player)];
  return after(game, event, (next) => {
    const side = next.sides[event.player];
    side.sealed = false;
    if (side.ocean || whyNotFleet(event.ships, game.rules)) return;
    side.ocean = castDraft(launch(event.ships, game.rules));
    for (const ship of side.ocean.ships) {
      ship.hits = squaresOf(ship).filter((square) => isStruck(tileAt(radar, square))).length;
      ship.sunk = ship.hits === ship.size;
    }
  });
}
