/** Bradley-Terry ratings on the Elo scale: 400 points ahead means winning ten games for each one lost. */

import { sum } from "../../game/numbers.ts";
import { solverOf } from "../../players/learning/cholesky.ts";
import type { Interval } from "./statistics.ts";

/** The mean of a field's ratings. */
export const AVERAGE_RATING = 1500;
const POINTS = 400 / Math.LN10;
/**
 * Before any game, a rating is taken to be normal about the average with this deviation. It is wide enough to say
 * little, and keeps finite the rating of an entrant that never wins or never loses.
 */
const PRIOR_POINTS = 1000;
const PRIOR = (POINTS / PRIOR_POINTS) ** 2;
/** How far the log of the likelihood falls at the ends of a 95% interval: half of 1.96 squared. */
const FALL = 1.9207;

/** `wins[a][b]` is how often `a` beat `b`. */
type Wins = readonly (readonly number[])[];
type Vector = readonly number[];

/** The likeliest ratings alone, which is quicker. NaN for an entrant without games. */
export function ratingMeans(wins: Wins): number[] {
  return forThoseWithGames(wins, Number.NaN, (played) => fit(played).map(inPoints));
}

/** Each interval is of the entrant's distance from the average. */
export function ratingsOf(wins: Wins): Interval[] {
  const none = { mean: Number.NaN, low: Number.NaN, high: Number.NaN };
  return forThoseWithGames(wins, none, (played) => {
    const best = fit(played);
    const solve = solverOf(curvatureAt(played, best));
    const floor = logLikelihood(played, best) - FALL;
    return best.map((strength, own) => {
      // How all the ratings shift when this one is pushed, with their mean held still.
      const shift = solve(best.map((_, each) => Number(each === own) - 1 / best.length));
      const deviation = Math.sqrt(shift[own]);
      // The likelihood itself is followed, since for a clean sweep it is far from the normal curve.
      const end = (sign: number): number => {
        const above = (steps: number): number =>
          logLikelihood(played, moved(best, shift, (sign * steps) / deviation)) - floor;
        return inPoints(strength + sign * deviation * rootOf(above));
      };
      return { mean: inPoints(strength), low: end(-1), high: end(1) };
    });
  });
}

function forThoseWithGames<Value>(wins: Wins, none: Value, rate: (played: Wins) => Value[]): Value[] {
  const places = [...wins.keys()].filter((a) => wins.some((row, b) => row[a] + wins[a][b] > 0));
  const rated = rate(places.map((a) => places.map((b) => wins[a][b])));
  return wins.map((_, place) => rated[places.indexOf(place)] ?? none);
}

/** Rounded, so that equal scores give equal ratings whatever the order of the entrants. */
function inPoints(strength: number): number {
  return Math.round(10 * (AVERAGE_RATING + POINTS * strength)) / 10;
}

const chance = (lead: number): number => 1 / (1 + Math.exp(-lead));
const moved = (from: Vector, along: Float64Array, by: number): number[] =>
  from.map((value, each) => value + by * along[each]);

/** With the prior. */
function logLikelihood(wins: Wins, strengths: Vector): number {
  let total = (-PRIOR * sum(strengths.map((strength) => strength ** 2))) / 2;
  for (let a = 0; a < wins.length; a++) {
    for (let b = 0; b < wins.length; b++)
      if (wins[a][b] > 0) total -= wins[a][b] * Math.log1p(Math.exp(strengths[b] - strengths[a]));
  }
  return total;
}

function curvatureAt(wins: Wins, strengths: Vector): Float64Array {
  const rows = wins.map((row, a) => {
    const weights = row.map((won, b) => {
      const expected = chance(strengths[a] - strengths[b]);
      return (won + wins[b][a]) * expected * (1 - expected);
    });
    return weights.map((weight, b) => (a === b ? PRIOR + sum(weights) : -weight));
  });
  return Float64Array.from(rows.flat());
}

/** Newton's method, with any step halved that would overshoot. */
function fit(wins: Wins): number[] {
  let strengths = wins.map(() => 0);
  for (let steps = 0, size = 1; steps < 100 && size > 1e-9; steps++) {
    const slope = wins.map((row, a) => {
      const surprise = (won: number, b: number): number =>
        won - (won + wins[b][a]) * chance(strengths[a] - strengths[b]);
      return sum(row.map(surprise)) - PRIOR * strengths[a];
    });
    const step = solverOf(curvatureAt(wins, strengths))(slope);
    const before = logLikelihood(wins, strengths);
    let share = 1;
    while (share > 1e-3 && logLikelihood(wins, moved(strengths, step, share)) < before - 1e-6) share /= 2;
    strengths = moved(strengths, step, share);
    size = Math.max(...step.map(Math.abs));
  }
  return strengths;
}

/** Where a concave curve that starts above 0 falls to it, by secants from where a normal curve would. */
function rootOf(curve: (at: number) => number): number {
  let [before, at] = [1.9, 2];
  let [was, is] = [curve(before), curve(at)];
  for (let steps = 0; steps < 50 && Math.abs(is) > 1e-5; steps++) {
    [before, at] = [at, at - (is * (at - before)) / (is - was)];
    [was, is] = [is, curve(at)];
  }
  return at;
}
