/** Where a person's ships and first shots go, and how well that could be guessed. */

import { shuffledFleet } from "../game/board/placement.ts";
import { squaresOf } from "../game/board/ship.ts";
import { type Board, cellOf, squareOf } from "../game/board/square.ts";
import type { Rules, Ship, SquareName } from "../game/events.ts";
import { mean } from "../game/numbers.ts";
import { randomFor } from "../game/random-source.ts";
import { clearMargin, pooled } from "./trend.ts";

export interface Habit {
  /** How many games it is drawn from: the latest. */
  readonly games: number;
  /** The share of those games in which each square was used, a row at a time. */
  readonly heat: readonly (readonly number[])[];
  /** The share of a game's squares that were among the favourites of the games before it. Null with too few games. */
  readonly guessed: number | null;
  /** The same for someone who chooses at random. */
  readonly byChance: number | null;
  readonly predictable: "no" | "somewhat" | "very" | null;
}

/** Only the latest games are used, because habits change. */
const MOST_GAMES = 50;
const FEWEST_GAMES = 5;
/** Runs of random fleets that the person's are compared with: fewer where they hold many ships. */
const RANDOM_RUNS = 4;
const RANDOM_SHIPS = 200;
/** The random fleets are the person's own with their ships moved about, because drawing a crowded fleet is slow. */
const STIRS = 25;
/** How far the share guessed must be above chance, where 1 is certainty. */
const EXCESS = { somewhat: 0.05, very: 0.25 };

export function placingHabit(fleets: readonly (readonly Ship[])[], rules: Rules): Habit {
  const cellsOf = (ships: readonly Ship[]): number[] =>
    ships.flatMap(squaresOf).map((square) => cellOf(square, rules));
  const latest = fleets.slice(-MOST_GAMES);
  // Random fleets favour some squares, so they too can be guessed better than one square in so many.
  return habitOf(latest.map(cellsOf), rules, () => {
    const random = randomFor("predictability");
    const runs = Math.min(RANDOM_RUNS, Math.ceil(RANDOM_SHIPS / rules.fleet.length / latest.length));
    const run = (): number[][] => latest.map((ships) => cellsOf(shuffledFleet(ships, rules, random, STIRS)));
    return mean(Array.from({ length: runs }, run).flatMap((games) => guessesAt(games, rules)));
  });
}

export function shootingHabit(openings: readonly (readonly SquareName[])[], board: Board): Habit {
  const games = openings
    .slice(-MOST_GAMES)
    .map((names) => names.map((name) => cellOf(squareOf(name), board)));
  return habitOf(games, board, () => mean(games.map(({ length }) => length)) / (board.rows * board.columns));
}

function habitOf(games: readonly number[][], board: Board, atRandom: () => number): Habit {
  const heat = Array.from({ length: board.rows }, () => new Array<number>(board.columns).fill(0));
  for (const cell of games.flat()) heat[Math.floor(cell / board.columns)][cell % board.columns]++;
  const map = {
    games: games.length,
    heat: heat.map((row) => row.map((uses) => uses && uses / games.length)),
  };
  if (games.length < FEWEST_GAMES) return { ...map, guessed: null, byChance: null, predictable: null };
  const shares = guessesAt(games, board);
  const [guessed, byChance] = [mean(shares), atRandom()];
  const error = Math.sqrt(pooled(shares).squares / (shares.length - 1) / shares.length);
  // The figure for chance has an error too.
  const isClear = guessed - byChance > 1.25 * clearMargin(error, shares.length - 1);
  const excess = isClear ? (guessed - byChance) / (1 - byChance) : 0;
  const predictable = excess > EXCESS.very ? "very" : excess > EXCESS.somewhat ? "somewhat" : "no";
  return { ...map, guessed, byChance, predictable };
}

/** For each game but the first: the share of its squares found by guessing as many, the most used so far. */
function guessesAt(games: readonly number[][], { rows, columns }: Board): number[] {
  const uses = new Uint16Array(rows * columns);
  return games
    .map((cells) => {
      const ranked = uses.toSorted().reverse();
      const least = ranked[cells.length - 1];
      // Squares that tie for the last places share them.
      const [above, through] = [ranked.indexOf(least), ranked.lastIndexOf(least) + 1];
      const tie = (cells.length - above) / (through - above);
      const share = mean(cells.map((cell) => (uses[cell] > least ? 1 : uses[cell] === least ? tie : 0)));
      for (const cell of cells) uses[cell]++;
      return share;
    })
    .slice(1);
}
