/** What each legal event changes in the game, as recipes for immer. */
import { castDraft, type Draft } from "immer";
import { oceanOf, shipIndexAt } from "./board/ocean.ts";
import { type HitSizes, plot, withHitSize } from "./board/radar.ts";
import { squaresOf, whyNotFleet } from "./board/ship.ts";
import { squareOf } from "./board/square.ts";
import { isStruck, openWater, tileAt } from "./board/tiles.ts";
import {
  type Answer,
  enemyOf,
  type FleetPlaced,
  type FleetRevealed,
  type GameEvent,
  type GameStarted,
  type GameWon,
  isHit,
  type Player,
  type ShotAnswered,
  type ShotFired,
  type ShotUndone,
  type SquareName,
  type TurnStarted,
} from "./events.ts";
import { type Game, isOnPaper, newSide, type Side, shipsAfloat, shotsInTurn, type Turn } from "./state.ts";

/** It reads from `before`, since every read of a draft costs a proxy. */
export type Change<Event = GameEvent> = (game: Draft<Game>, event: Event, before: Game) => void;

/** Immer need not walk through a new value that is frozen already. */
const frozen = <Value extends object>(value: Value): Value => Object.freeze(value) as Value;

function turnOf(player: Player, unfired: number, unanswered: SquareName[], hit: boolean): Draft<Turn> {
  return frozen({ player, unfired, unanswered: frozen(unanswered), hit });
}

/** For the changes that every shot makes: one copy costs less than the two drafts that would lead to its fields. */
function changeSide(game: Draft<Game>, { sides }: Game, player: Player, changes: Partial<Side>): void {
  const side = frozen({ ...sides[player], ...changes });
  game.sides = castDraft(frozen(player === "p1" ? { p1: side, p2: sides.p2 } : { p1: sides.p1, p2: side }));
}

function startGame(game: Draft<Game>, { rules, players, first }: GameStarted): void {
  // Copied, because the state is frozen and the event is the caller's.
  game.rules = { ...rules, fleet: [...rules.fleet] };
  game.players = { p1: { ...players.p1 }, p2: { ...players.p2 } };
  game.first = first;
  game.sides = castDraft({ p1: newSide(rules), p2: newSide(rules) });
}

function placeFleet(game: Draft<Game>, { player, ships, commitment }: FleetPlaced, { rules }: Game): void {
  const side = game.sides[player];
  side.placed = true;
  side.sealed = commitment !== undefined;
  if (ships) side.ocean = castDraft(oceanOf(ships, rules));
}

function startTurn(game: Draft<Game>, { player }: TurnStarted, before: Game): void {
  game.turn = turnOf(player, shotsInTurn(before, player), [], false);
}

function fireShot(game: Draft<Game>, { player, square }: ShotFired, before: Game): void {
  const turn = before.turn as Turn;
  const unanswered = [...turn.unanswered, square];
  game.turn = turnOf(player, turn.unfired - 1, unanswered, false);
  changeSide(game, before, player, { lastShots: unanswered });
}

function recordAnswer(game: Draft<Game>, answer: ShotAnswered, before: Game): void {
  const { player, unanswered, hit } = before.turn as Turn;
  const sunk = answer.result === "sunk";
  game.turn = turnOf(player, 0, unanswered.slice(1), hit || isHit(answer));
  if (isOnPaper(before)) game.claims = castDraft([...(before.claims ?? []), claimIn(answer)]);
  const { radar, shots, hitSizes } = before.sides[player];
  const plotted = plot(radar, answer, sunk && shipsAfloat(before, answer.player) === 1, hitSizes);
  const changes = { radar: frozen(plotted), shots: shots + 1 };
  if (!isHit(answer)) {
    changeSide(game, before, player, changes);
    return;
  }
  const attacker = Object.assign(game.sides[player], changes);
  attacker.hits++;
  if (sunk) attacker.wrecks.push({ ...answer.ship });
  else if (answer.ship) attacker.hitSizes = withHitSize(hitSizes, answer);
  const { ocean } = before.sides[answer.player];
  const ship = ocean && game.sides[answer.player].ocean?.ships[shipIndexAt(ocean, squareOf(answer.square))];
  if (!ship) return;
  ship.hits++;
  ship.sunk = sunk;
}

function claimIn({ square, result, ship, cleared }: ShotAnswered): Answer {
  return structuredClone({ square, result, ship, cleared });
}

/** A radar cannot be unplotted, so it is plotted afresh from the answers that are left. */
function undoShot(game: Draft<Game>, { player }: ShotUndone, before: Game): void {
  const claims = before.claims?.slice(0, -1) ?? [];
  game.claims = castDraft(claims);
  const side = game.sides[player];
  const hitSizes = claims.reduce<HitSizes | undefined>(withHitSize, undefined);
  if (hitSizes) side.hitSizes = hitSizes;
  else delete side.hitSizes;
  Object.assign(side, {
    radar: claims.reduce((radar, claim) => plot(radar, claim, false, hitSizes), openWater(before.rules)),
    shots: claims.length,
    hits: claims.filter(isHit).length,
    wrecks: claims.filter(({ result }) => result === "sunk").map(({ ship }) => ({ ...ship })),
    lastShots: claims.slice(-1).map(({ square }) => square),
  });
}

function declareWinner(game: Draft<Game>, { player, reason }: GameWon): void {
  game.winner = player;
  game.reason = reason;
}

/** A reveal is evidence, and may be nonsense: only a legal fleet can be drawn. */
function revealFleet(game: Draft<Game>, { player, ships }: FleetRevealed, { sides, rules }: Game): void {
  const side = game.sides[player];
  side.sealed = false;
  if (sides[player].ocean || whyNotFleet(ships, rules)) return;
  const { radar } = sides[enemyOf(player)];
  side.ocean = castDraft(oceanOf(ships, rules));
  for (const ship of side.ocean.ships) {
    ship.hits = squaresOf(ship).filter((square) => isStruck(tileAt(radar, square))).length;
    ship.sunk = ship.hits === ship.size;
  }
}

/** The chart pairs each change with its own type of event, which the types cannot see. */
function numbered<Event extends GameEvent>(change?: Change<Event>): Change {
  return (game, event, before) => {
    game.seq = event.seq;
    change?.(game, event as Event, before);
  };
}

/** By the names that the chart gives its actions. */
export const CHANGES = {
  startGame: numbered(startGame),
  placeFleet: numbered(placeFleet),
  startTurn: numbered(startTurn),
  takeHint: numbered(),
  fireShot: numbered(fireShot),
  recordAnswer: numbered(recordAnswer),
  undoShot: numbered(undoShot),
  declareWinner: numbered(declareWinner),
  revealFleet: numbered(revealFleet),
};
