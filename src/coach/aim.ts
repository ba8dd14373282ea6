/**
 * What the choice of a square cost, beside the square that `density` would have chosen with the same knowledge.
 * The answer to the shot has no part in it.
 *
 * The forecast compares the two squares, but only within a limit that does not come from the forecast: a square with
 * 70% of the best score counts for 0.3 of a shot at most. So an error of the forecast cannot make aim out of nothing.
 */
import { announced } from "../game/announce.ts";
import { shipAt } from "../game/board/ship.ts";
import { cellOf, formatSquare, squareAt, squareOf } from "../game/board/square.ts";
import type { Answer, Rules, SquareName } from "../game/events.ts";
import { clamp, sum } from "../game/numbers.ts";
import { randomFor } from "../game/random-source.ts";
import { cellsBeside } from "../odds/evidence.ts";
import { hasFleet } from "../odds/fleet-search.ts";
import { bestSquare, estimateFor } from "../players/aiming.ts";
import { densityScores } from "../players/density.ts";
import { type Features, featuresOf } from "./features.ts";
import { expectedShots, outlookOf } from "./outlook.ts";
import type { KnownShot } from "./shots.ts";
import { viewOf } from "./solo.ts";

/** How much more is left to do, on average, because of a choice. */
export interface Setback {
  /** The shots that the fleet takes to sink. A wasted shot costs about 1. */
  readonly shots: number;
  /** The ships afloat after this shot. It matters where each of them fires in a salvo. */
  readonly ships: number;
}

/** Scores are estimates, so a square within this share of the best counts as just as good. */
const TOLERANCE = 0.1;
/** Answers that are less likely than this are skipped, to save time. */
const LEAST_CHANCE = 0.001;

export function setbackOf(rules: Rules, { square, known, salvo }: KnownShot): Setback {
  const random = randomFor("aim");
  const estimate = estimateFor(
    { rules, answers: known, pending: salvo.slice(0, salvo.indexOf(square)) },
    random,
  );
  const scores = densityScores(estimate);
  const scoreOf = (name: SquareName): number => scores[cellOf(squareOf(name), rules)];
  // As in a grade, the better square must be one that the salvo left out.
  const others = salvo.filter((other) => other !== square);
  const best = formatSquare(bestSquare(viewOf(rules, known, others), estimate.puzzle, scores, random));
  if (scoreOf(square) >= (1 - TOLERANCE) * scoreOf(best)) return { shots: 0, ships: 0 };
  const limit = 1 - scoreOf(square) / scoreOf(best);
  const before = featuresOf(rules, known);
  const [own, better] = [leftAfter(square, known, before), leftAfter(best, known, before)];
  // Where no forecast can be made, the scores are all there is to go by.
  if (!own || !better) return { shots: limit, ships: 0 };
  return {
    shots: clamp(own.shots - better.shots, -limit, limit),
    ships: clamp(own.ships - better.ships, -limit, limit),
  };
}

/** The means over the answers that the square could get. Undefined if none of them has a forecast. */
function leftAfter(
  square: SquareName,
  known: readonly Answer[],
  before: Features,
): { shots: number; ships: number } | undefined {
  let [shots, ships, weight] = [0, 0, 0];
  for (const [answer, chance] of possibleAnswers(square, before)) {
    if (chance < LEAST_CHANCE) continue;
    const position = featuresOf(before.puzzle.rules, [...known, answer]);
    if (position.failed || hasFleet(position.puzzle) === false) continue;
    shots += chance * expectedShots(outlookOf(position));
    ships += chance * position.ships;
    weight += chance;
  }
  return weight > 0 ? { shots: shots / weight, ships: ships / weight } : undefined;
}

function keyOf({ result, ship }: Answer): string {
  return `${result} ${ship?.size} ${ship?.square} ${ship?.direction}`;
}

/** The answers that the square could have got, with their estimated chances. */
function possibleAnswers(square: SquareName, { puzzle, detected, undetected }: Features): [Answer, number][] {
  const { rules, placements, evidence } = puzzle;
  const cell = cellOf(squareOf(square), rules);
  const beside = cellsBeside(cell, rules);
  const cleared = beside
    .filter((next) => evidence.standing.includes(next))
    .map((next) => formatSquare(squareAt(next, rules)));
  const chanceOf = (placement: number): number => detected[placement] + undetected[placement];
  const found = new Map<string, [Answer, number]>();
  const add = (answer: Answer, chance: number): void =>
    void found.set(keyOf(answer), [answer, chance + (found.get(keyOf(answer))?.[1] ?? 0)]);

  for (const placement of puzzle.choicesFor([cell])) {
    const parts = placements.zoneOf(placement);
    const result = parts.every((part) => part === cell || evidence.hitAt[part]) ? "sunk" : "hit";
    const ship = shipAt(
      parts.length,
      squareAt(parts[0], rules),
      placements.isDown(placement) ? "vertical" : "horizontal",
    );
    add({ square, result, ship: announced(rules.announce, result, ship), cleared }, chanceOf(placement));
  }
  const water = clamp(1 - sum([...found.values()].map(([, chance]) => chance)), 0, 1);
  const near = rules.close ? puzzle.choicesFor(beside.filter((next) => !evidence.hitAt[next])) : [];
  const close = Math.min(
    water,
    sum(near.filter((placement) => !placements.covers(placement, cell)).map(chanceOf)),
  );
  add({ square, result: "close" }, close);
  add({ square, result: "miss" }, water - close);
  return [...found.values()];
}
