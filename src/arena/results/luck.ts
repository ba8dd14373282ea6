/**
 * Results too lucky to be honest. Against a fleet that the referee drew, no honest shot hits more often than the
 * odds say, however it was chosen. So hits are weighed against the odds, for a bot that sometimes peeks.
 */

import { cellOf, squareOf } from "../../game/board/square.ts";
import { type Answer, isHit, type Rules } from "../../game/events.ts";
import { clamp, mean } from "../../game/numbers.ts";
import { randomFor } from "../../game/random-source.ts";
import { unlessRefused } from "../../game/refusal.ts";
import { densityOf, estimate } from "../../odds/estimate.ts";
import { QUICK, solve } from "../../odds/odds.ts";
import { Puzzle } from "../../odds/puzzle.ts";

/** One entrant's shots at a fleet that the referee drew. */
export interface Attack {
  /** The same for the same fleet. */
  readonly fleet: string;
  readonly file: string;
  readonly answers: readonly Answer[];
}

export interface TooLucky {
  /** At most the chance that an honest entrant's best games, out of as many games, are this lucky. */
  readonly p: number;
  /** The games that show it, and the figures for the shots that were weighed. */
  readonly files: readonly string[];
  readonly hits: number;
  readonly expectedHits: number;
}

/** An honest entrant is flagged at most this often. */
const TOO_LUCKY = 1e-6;
const MOST_GAMES = 32;
/** With the odds this far in an entrant's favour after its luckiest games, the others are not weighed. */
const CLEARED = 100;
/** The shares of its shots for which a cheat might peek. */
const PEEKING = [0.1, 0.25, 0.5, 0.75, 0.97];
/** Shots times squares, for one game: all of a 10x10, and the opening of a larger board. */
const MOST_WORK = 40_000;
const ROUGH_EFFORT = 200;

/** The games most worth weighing. A fleet counts once, since an honest bot may be lucky with it every time. */
export function luckiestOf(attacks: readonly Attack[]): Attack[] {
  // The two extra misses keep a short game, which the enemy forfeited, from ranking first.
  const rate = ({ answers }: Attack): number => answers.filter(isHit).length / (answers.length + 2);
  return attacks
    .map((attack) => ({ attack, rate: rate(attack) }))
    .sort((a, b) => b.rate - a.rate || (a.attack.file < b.attack.file ? -1 : 1))
    .map(({ attack }) => attack)
    .filter(({ fleet }, index, all) => all.findIndex((other) => other.fleet === fleet) === index)
    .slice(0, MOST_GAMES);
}

/** `luckiest` were picked from `games`. The true odds are slow to compute, so a quick estimate is tried first. */
export function tooLucky(rules: Rules, luckiest: readonly Attack[], games: number): TooLucky | null {
  return weigh(rules, luckiest, games, roughChance) && weigh(rules, luckiest, games, mostChance);
}

type ChanceOf = (puzzle: Puzzle, cell: number) => number;

function roughChance(puzzle: Puzzle, cell: number): number {
  const { detected, undetected } = estimate(puzzle, ROUGH_EFFORT, randomFor("luck"));
  return clamp(densityOf(puzzle, detected, undetected)[cell], 0.01, 1);
}

/** An estimate's error counts in the entrant's favour. */
function mostChance(puzzle: Puzzle, cell: number): number {
  const solution = unlessRefused(() => solve(puzzle, QUICK));
  if (!solution) return 1;
  return Math.min(1, solution.chances[cell] + solution.margins[cell]) || 1;
}

function weigh(
  rules: Rules,
  luckiest: readonly Attack[],
  games: number,
  chanceOf: ChanceOf,
): TooLucky | null {
  const found = { files: [] as string[], hits: 0, expectedHits: 0 };
  // Logarithms of likelihood ratios, less that of the number of ways in which the games could have been picked.
  let evidence = PEEKING.map(() => -Math.log(luckiest.length));
  for (const [picked, { file, answers }] of luckiest.entries()) {
    evidence = evidence.map((each) => each - Math.log((games - picked) / (picked + 1)));
    for (const [shot, answer] of answers.slice(0, MOST_WORK / (rules.rows * rules.columns)).entries()) {
      // With the answers to the earlier shots of a salvo too, or its hits would not be independent.
      const puzzle = new Puzzle(rules, answers.slice(0, shot));
      const chance = chanceOf(puzzle, cellOf(squareOf(answer.square), rules));
      const hit = Number(isHit(answer));
      evidence = evidence.map((each, at) => each + Math.log(1 - PEEKING[at] + (PEEKING[at] * hit) / chance));
      found.hits += hit;
      found.expectedHits += chance;
    }
    found.files.push(file);
    const p = 1 / mean(evidence.map(Math.exp));
    if (p <= TOO_LUCKY) return { p, ...found };
    if (picked > 0 && p > CLEARED) break;
  }
  return null;
}
