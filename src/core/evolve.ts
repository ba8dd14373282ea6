/** What each legal event changes in the game. */
import { castDraft, type Draft as Mutable, produce } from "immer";
import { shotsInTurn } from "./due.ts";
import {
  enemyOf,
  type FleetPlaced,
  type FleetRevealed,
  type GameStarted,
  type GameWon,
  type HintTaken,
  isHit,
  type Player,
  type ShotAnswered,
  type ShotFired,
  type TurnStarted,
} from "./events.ts";
import { type Game, newSide, type Side, shipsAfloat, type Turn } from "./game.ts";
import { launch, shipIndexAt } from "./ocean.ts";
import { plot } from "./radar.ts";
import { squaresOf, whyNotFleet } from "./ship.ts";
import { squareOf } from "./square.ts";
import { isStruck, tileAt } from "./tiles.ts";

/** The machine merges it into its context. */
export type Change = Partial<Game>;

/** Immer drafts the one side that changes: a draft of the whole game would cost a third of a fold. */
function withSide(
  sides: Game["sides"],
  player: Player,
  recipe: (side: Mutable<Side>) => void,
): Game["sides"] {
  const side = produce(sides[player], recipe);
  return player === "p1" ? { p1: side, p2: sides.p2 } : { p1: sides.p1, p2: side };
}

export function startGame(_: Game, { seq, rules, players, first }: GameStarted): Change {
  return { seq, rules, players, first, sides: { p1: newSide(rules), p2: newSide(rules) } };
}

export function placeFleet({ sides, rules }: Game, { seq, player, ships, commitment }: FleetPlaced): Change {
  return {
    seq,
    sides: withSide(sides, player, (side) => {
      side.placed = true;
      side.sealed = commitment !== undefined;
      if (ships) side.ocean = castDraft(launch(ships, rules));
    }),
  };
}

export function startTurn(game: Game, { seq, player }: TurnStarted): Change {
  return { seq, turn: { player, unfired: shotsInTurn(game, player), unanswered: [], hit: false } };
}

export function takeHint(_: Game, { seq }: HintTaken): Change {
  return { seq };
}

export function fireShot(game: Game, { seq, player, square }: ShotFired): Change {
  const turn = game.turn as Turn;
  const unanswered = [...turn.unanswered, square];
  return {
    seq,
    turn: { player, unfired: turn.unfired - 1, unanswered, hit: false },
    sides: withSide(game.sides, player, (side) => {
      side.lastShots = [...unanswered];
    }),
  };
}

export function recordAnswer(game: Game, answer: ShotAnswered): Change {
  const turn = game.turn as Turn;
  const [hit, sunk] = [isHit(answer), answer.result === "sunk"];
  const radar = plot(game.sides[turn.player].radar, answer, sunk && shipsAfloat(game, answer.player) === 1);
  const sides = withSide(game.sides, turn.player, (attacker) => {
    attacker.radar = radar;
    attacker.shots++;
    if (hit) attacker.hits++;
    if (sunk) attacker.wrecks.push({ ...answer.ship });
  });
  const { ocean } = sides[answer.player];
  const damage = (defender: Mutable<Side>): void => {
    const ship = ocean && defender.ocean?.ships[shipIndexAt(ocean, squareOf(answer.square))];
    if (ship) Object.assign(ship, { hits: ship.hits + 1, sunk });
  };
  return {
    seq: answer.seq,
    turn: { player: turn.player, unfired: 0, unanswered: turn.unanswered.slice(1), hit: turn.hit || hit },
    sides: hit ? withSide(sides, answer.player, damage) : sides,
  };
}

export function declareWinner(_: Game, { seq, player, reason }: GameWon): Change {
  return { seq, winner: player, reason };
}

/** A reveal is evidence, and may be nonsense: only a legal fleet can be drawn. */
export function revealFleet({ sides, rules }: Game, { seq, player, ships }: FleetRevealed): Change {
  const { radar } = sides[enemyOf(player)];
  return {
    seq,
    sides: withSide(sides, player, (side) => {
      side.sealed = false;
      if (side.ocean || whyNotFleet(ships, rules)) return;
      side.ocean = castDraft(launch(ships, rules));
      for (const ship of side.ocean.ships) {
        ship.hits = squaresOf(ship).filter((square) => isStruck(tileAt(radar, square))).length;
        ship.sunk = ship.hits === ship.size;
      }
    }),
  };
}
