/**
 * The luck of a shot is how much better its answer was than the average answer to that square. Whatever the
 * model's errors, that averages to nothing over many shots, so what is left of a result is fairly put down to aim.
 */
import { announced } from "../game/announce.ts";
import { shipAt } from "../game/board/ship.ts";
import { besideOf, cellOf, formatSquare, squareAt, squareOf } from "../game/board/square.ts";
import type { Answer } from "../game/events.ts";
import { clamp, sum } from "../game/numbers.ts";
import { hasFleet } from "../odds/fleet-search.ts";
import { expectedShots, outlookOf } from "./outlook.ts";
import { surveyOf } from "./survey.ts";
import type { Forecast } from "./win-chance.ts";

export interface Luck {
  /** Shots saved. */
  readonly shots: number;
  /** Chance of winning gained. */
  readonly winChance: number;
}

/** An answer that is less likely is not worth a survey. */
const SLIGHT = 0.001;

export function luckOf(forecast: Forecast): Luck {
  const { earlier, answer, before, after, chanceAfter } = forecast;
  const actual = { shots: expectedShots(after), winChance: chanceAfter(answer, after) ?? 0 };
  const luck = { shots: 0, winChance: 0 };
  for (const [other, chance] of possibleAnswers(forecast)) {
    if (chance < SLIGHT || keyOf(other) === keyOf(answer)) continue;
    const survey = surveyOf(before.puzzle.rules, [...earlier, other]);
    if (survey.failed || hasFleet(survey.puzzle) === false) continue;
    const outlook = outlookOf(survey);
    luck.shots += chance * (expectedShots(outlook) - actual.shots);
    luck.winChance += chance * (actual.winChance - (chanceAfter(other, outlook) ?? 0));
  }
  return luck;
}

function keyOf({ result, ship }: Answer): string {
  return `${result} ${ship?.size} ${ship?.square} ${ship?.direction}`;
}

/** The answers that the square could have got, with their estimated chances. */
function possibleAnswers({ answer: { square }, before }: Forecast): [Answer, number][] {
  const { puzzle, detected, undetected } = before;
  const { rules, placements, evidence } = puzzle;
  const cell = cellOf(squareOf(square), rules);
  const beside = besideOf(squareOf(square), rules).map((next) => cellOf(next, rules));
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
