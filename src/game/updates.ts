/**
 * The machine's actions: what each legal event changes in the game. Each returns only the fields that change, frozen.
 * Immer makes the nested changes. The flat ones that every shot makes are plain copies, which are much faster.
 */

import { castDraft, freeze, produce } from "immer";
import { oceanOf, shipIndexAt } from "./board/ocean.ts";
import { type HitSizes, plot, withHitSize } from "./board/radar.ts";
import { assertLegalFleet, squaresOf } from "./board/ship.ts";
import { squareOf } from "./board/square.ts";
import { isStruck, openWater, tileAt } from "./board/tiles.ts";
import {
  type Answer,
  enemyOf,
  type FleetPlaced,
  type FleetRevealed,
  type GameStarted,
  type GameWon,
  isHit,
  type Player,
  type PlayerJoined,
  type ShotAnswered,
  type ShotFired,
  type ShotUndone,
  type SquareName,
  type TurnStarted,
} from "./events.ts";
import { refusalFrom } from "./refusal.ts";
import {
  type Game,
  isOnPaper,
  newSide,
  type Side,
  shipsAfloat,
  shotsInTurn,
  type Turn,
  turnOf,
} from "./state.ts";

type Sides = Game["sides"];

export function startGame(_: Game, { rules, players, first }: GameStarted): Partial<Game> {
  // Copied, because the state is frozen and the event belongs to the caller.
  const copies = {
    rules: { ...rules, fleet: [...rules.fleet] },
    players: { p1: { ...players.p1 }, p2: { ...players.p2 } },
  };
  return freeze({ ...copies, first, sides: { p1: newSide(rules), p2: newSide(rules) } }, true);
}

export function joinPlayer({ players }: Game, { player, name }: PlayerJoined): Partial<Game> {
  return freeze({ players: { ...players, [player]: { ...players[player], name } } }, true);
}

export function placeFleet(
  { sides, rules }: Game,
  { player, ships, commitment }: FleetPlaced,
): Partial<Game> {
  const ocean = ships ? freeze(oceanOf(ships, rules), true) : null;
  return { sides: withSide(sides, player, { placed: true, sealed: commitment !== undefined, ocean }) };
}

export function startTurn(game: Game, { player }: TurnStarted): Partial<Game> {
  return { turn: newTurn(player, shotsInTurn(game, player), [], false) };
}

/** A hint is noted in the log, and changes nothing else. */
export function takeHint(): Partial<Game> {
  return {};
}

export function fireShot(game: Game, { player, square }: ShotFired): Partial<Game> {
  const { unfired, unanswered } = turnOf(game);
  const turn = newTurn(player, unfired - 1, [...unanswered, square], false);
  return { turn, sides: withSide(game.sides, player, { lastShots: turn.unanswered }) };
}

export function recordAnswer(game: Game, answer: ShotAnswered): Partial<Game> {
  const { player, unanswered, hit } = turnOf(game);
  const { radar, shots, hitSizes } = game.sides[player];
  const sinksFleet = answer.result === "sunk" && shipsAfloat(game, answer.player) === 1;
  const sides = withSide(game.sides, player, {
    radar: Object.freeze(plot(radar, answer, sinksFleet, hitSizes)),
    shots: shots + 1,
  });
  const changes = {
    turn: newTurn(player, 0, unanswered.slice(1), hit || isHit(answer)),
    sides: isHit(answer) ? withHit(sides, answer) : sides,
  };
  if (!isOnPaper(game)) return changes;
  return { ...changes, claims: freeze([...(game.claims ?? []), claimIn(answer)], true) };
}

function withHit(before: Sides, answer: ShotAnswered): Sides {
  const attacker = enemyOf(answer.player);
  const { hits, wrecks, hitSizes } = before[attacker];
  const { ocean } = before[answer.player];
  const sunk = answer.result === "sunk";
  const sides = withSide(before, attacker, {
    hits: hits + 1,
    ...(sunk && { wrecks: freeze([...wrecks, { ...answer.ship }], true) }),
    ...(!sunk && answer.ship && { hitSizes: withHitSize(hitSizes, answer) }),
  });
  if (!ocean) return sides;
  const index = shipIndexAt(ocean, squareOf(answer.square));
  const ship = produce(ocean.ships[index], (draft) => {
    draft.hits++;
    draft.sunk = sunk;
  });
  const ships = freeze(ocean.ships.with(index, ship));
  return withSide(sides, answer.player, { ocean: freeze({ ...ocean, ships }) });
}

function claimIn({ square, result, ship, cleared }: ShotAnswered): Answer {
  return structuredClone({ square, result, ship, cleared });
}

/** The side is built again from the answers that are left, because a shot cannot be taken off a radar. */
export function undoShot(game: Game, { player }: ShotUndone): Partial<Game> {
  const claims = game.claims?.slice(0, -1) ?? [];
  const hitSizes = claims.reduce<HitSizes | undefined>(withHitSize, undefined);
  const side: Side = {
    ...newSide(game.rules),
    placed: true,
    radar: claims.reduce((radar, claim) => plot(radar, claim, false, hitSizes), openWater(game.rules)),
    shots: claims.length,
    hits: claims.filter(isHit).length,
    wrecks: claims.filter(({ result }) => result === "sunk").map(({ ship }) => ({ ...ship })),
    lastShots: claims.slice(-1).map(({ square }) => square),
    ...(hitSizes && { hitSizes }),
  };
  return freeze({ claims, sides: { ...game.sides, [player]: side } }, true);
}

export function declareWinner(_: Game, { player, reason }: GameWon): Partial<Game> {
  return { winner: player, reason };
}

/** A cheat may reveal any ships at all. The reveal is kept as evidence, but only a legal fleet is drawn. */
export function revealFleet(game: Game, { player, ships }: FleetRevealed): Partial<Game> {
  const { radar } = game.sides[enemyOf(player)];
  const sides = produce(game.sides, ({ [player]: side }) => {
    side.sealed = false;
    if (side.ocean || refusalFrom(() => assertLegalFleet(ships, game.rules))) return;
    side.ocean = castDraft(oceanOf(ships, game.rules));
    for (const ship of side.ocean.ships) {
      ship.hits = squaresOf(ship).filter((square) => isStruck(tileAt(radar, square))).length;
      ship.sunk = ship.hits === ship.size;
    }
  });
  return { sides };
}

function newTurn(player: Player, unfired: number, unanswered: SquareName[], hit: boolean): Turn {
  return Object.freeze({ player, unfired, unanswered: Object.freeze(unanswered), hit });
}

function withSide(sides: Sides, player: Player, changes: Partial<Side>): Sides {
  const side = Object.freeze({ ...sides[player], ...changes });
  return Object.freeze(player === "p1" ? { p1: side, p2: sides.p2 } : { p1: sides.p1, p2: side });
}
