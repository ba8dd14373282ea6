import { freeze } from "immer";
import { type Ocean, ownMap } from "./board/ocean.ts";
import type { HitSizes } from "./board/radar.ts";
import { openWater, type Tiles } from "./board/tiles.ts";
import {
  type Answer,
  enemyOf,
  type GameStarted,
  type GameWon,
  PLAYERS,
  type Player,
  type Rules,
  type SquareName,
  type SunkShip,
  type TimeControl,
} from "./events.ts";
import { fleetSquares, PRESETS } from "./rules.ts";
import { isSolo, shotsPerTurn } from "./turns.ts";

export const PHASES = ["setup", "turn", "attack", "response", "win"] as const;
export type Phase = (typeof PHASES)[number];

/** All that the events so far add up to: the machine's context. */
export interface Game {
  /** Of the last event; -1 before the first. */
  readonly seq: number;
  readonly rules: Rules;
  readonly players: GameStarted["players"];
  readonly first: Player;
  readonly sides: Readonly<Record<Player, Side>>;
  readonly turn: Turn | null;
  readonly winner: Player | null;
  readonly reason: GameWon["reason"] | null;
  /** Only in a game on paper: the answers that stand, of which the last can be taken back. */
  readonly claims?: readonly Answer[];
  /** Only in a game with a clock, or in a club. */
  readonly timing?: Timing;
}

export interface GameState extends Game {
  readonly phase: Phase;
}

export interface Side {
  readonly placed: boolean;
  /** Null until the fleet is placed, and while it is hidden. */
  readonly ocean: Ocean | null;
  /** A commitment that is still to be opened. */
  readonly sealed: boolean;
  /** The enemy's waters, as far as the answers tell. */
  readonly radar: Tiles;
  /** This side's answered shots, and how many of them hit. */
  readonly shots: number;
  readonly hits: number;
  /** The enemy ships that this side sank, as they were announced. */
  readonly wrecks: readonly Partial<SunkShip>[];
  /** Only once one of this side's hits has told a size. */
  readonly hitSizes?: HitSizes;
  /** Where this side fired in its latest turn. */
  readonly lastShots: readonly SquareName[];
}

export interface Turn {
  readonly player: Player;
  readonly unfired: number;
  readonly unanswered: readonly SquareName[];
  readonly hit: boolean;
}

/** Milliseconds for each player. */
export type TimeLeft = Readonly<Record<Player, number>>;

export interface Timing {
  readonly control?: TimeControl;
  readonly left: TimeLeft;
  /** The time of the last event, in milliseconds since 1970. */
  readonly at: number;
}

export interface Maps {
  /** Null for a hidden fleet. */
  readonly own: Tiles | null;
  readonly radar: Tiles;
}

export function newSide(rules: Rules): Side {
  return {
    placed: false,
    ocean: null,
    sealed: false,
    radar: openWater(rules),
    shots: 0,
    hits: 0,
    wrecks: [],
    lastShots: [],
  };
}

/** The state before the first event, which replaces all of it. */
export const NO_GAME: Game = freeze<Game>(
  {
    seq: -1,
    rules: { ...PRESETS.classic, fleet: [...PRESETS.classic.fleet] },
    players: { p1: { name: "", agent: "human" }, p2: { name: "", agent: "human" } },
    first: "p1",
    sides: { p1: newSide(PRESETS.classic), p2: newSide(PRESETS.classic) },
    turn: null,
    winner: null,
    reason: null,
  },
  true,
);

/** The current turn, for code that only runs once the first turn has started. */
export function turnOf({ turn }: Game): Turn {
  if (!turn) throw new Error("no turn has started");
  return turn;
}

export function defenderOf(game: Game): Player {
  return enemyOf(turnOf(game).player);
}

/** Whether the defender has no ship left. */
export function isFleetSunk(game: Game): boolean {
  return shipsAfloat(game, defenderOf(game)) === 0;
}

/** Whether the defender is afloat though every square, or every part of a ship, has been shot. Only lies lead here. */
export function isFleetUnsinkable(game: Game): boolean {
  const { player } = turnOf(game);
  const isUsedUp = squaresLeft(game, player) === 0 || game.sides[player].hits === fleetSquares(game.rules);
  return isUsedUp && !isFleetSunk(game);
}

export function shipsAfloat(game: Game, player: Player): number {
  return game.rules.fleet.length - game.sides[enemyOf(player)].wrecks.length;
}

/** In a game on paper, one person notes down what another answers. Neither fleet is in the log or committed to. */
export function isOnPaper({ players, sides, rules }: Game): boolean {
  const isUnknown = ({ placed, ocean, sealed }: Side): boolean => placed && !ocean && !sealed;
  return (
    isSolo(rules) && PLAYERS.every((player) => players[player].agent === "human" && isUnknown(sides[player]))
  );
}

export function squaresLeft({ rules, sides }: Game, player: Player): number {
  return rules.rows * rules.columns - sides[player].shots;
}

export function shotsInTurn(game: Game, player: Player): number {
  return Math.min(shotsPerTurn(game.rules, shipsAfloat(game, player)), squaresLeft(game, player));
}

/** A player's two maps. */
export function mapsOf(game: Game, player: Player): Maps {
  const { placed, ocean, radar } = game.sides[player];
  if (!placed) return { own: openWater(game.rules), radar };
  return { own: ocean && ownMap(ocean, game.sides[enemyOf(player)].radar), radar };
}

export function isOverNetwork({ players }: Pick<Game, "players">): boolean {
  return PLAYERS.some((player) => players[player].agent === "remote");
}
