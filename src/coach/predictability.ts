/** Where a person's ships and first shots go, and how well that could be guessed. */

import type { Rules, Ship, SquareName } from "../core/events.ts";
import { mean } from "../core/numbers.ts";
import { randomFleets } from "../core/placement.ts";
import { randomFor } from "../core/random-source.ts";
import { squaresOf } from "../core/ship.ts";
import { type Board, cellOf, squareOf } from "../core/square.ts";
import { squaredSpread } from "./trend.ts";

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

/** Habits change. */
const MOST_GAMES = 50;
const FEWEST_GAMES = 5;
/** Runs of random fleets that the person's are compared with. */
const RANDOM_RUNS = 4;
/** Of the way from chance to certainty. */
const EXCESS = { somewhat: 0.05, very: 0.25 };

export function placingHabit(fleets: readonly (readonly Ship[])[], rules: Rules): Habit {
  const cellsOf = (ships: readonly Ship[]): number[] =>
    ships.flatMap(squaresOf).map((square) => cellOf(square, rules));
  // Random fleets favour the middle, so they too can be guessed better than one square in so many.
  return habitOf(fleets.slice(-MOST_GAMES).map(cellsOf), rules, (games) => {
    const random = randomFleets(rules, randomFor("predictability"), RANDOM_RUNS * games).map(cellsOf);
    const runs = Array.from({ length: RANDOM_RUNS }, (_, run) =>
      random.slice(run * games, (run + 1) * games),
    );
    const shares = runs.flatMap((run) => guessesAt(run, rules));
    return shares.length > 0 ? mean(shares) : random[0].length / (rules.rows * rules.columns);
  });
}

export function shootingHabit(openings: readonly (readonly SquareName[])[], board: Board): Habit {
  const games = openings
    .slice(-MOST_GAMES)
    .map((names) => names.map((name) => cellOf(squareOf(name), board)));
  return habitOf(games, board, () => mean(games.map(({ length }) => length)) / (board.rows * board.columns));
}

function habitOf(games: readonly number[][], board: Board, byChanceIn: (games: number) => number): Habit {
  const heat = Array.from({ length: board.rows }, () => new Array<number>(board.columns).fill(0));
  for (const cell of games.flat()) heat[Math.floor(cell / board.columns)][cell % board.columns]++;
  const map = {
    games: games.length,
    heat: heat.map((row) => row.map((uses) => uses && uses / games.length)),
  };
  if (games.length < FEWEST_GAMES) return { ...map, guessed: null, byChance: null, predictable: null };
  const shares = guessesAt(games, board);
  const [guessed, byChance] = [mean(shares), byChanceIn(games.length)];
  const error = Math.sqrt(squaredSpread(shares) / (shares.length - 1) / shares.length);
  const excess = guessed - byChance > 2.5 * error + 1e-9 ? (guessed - byChance) / (1 - byChance) : 0;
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
