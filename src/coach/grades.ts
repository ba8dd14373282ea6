import { cellOf, formatSquare, squareAt, squareOf } from "../game/board/square.ts";
import {
  type Answer,
  type GameEvent,
  isHit,
  PLAYERS,
  type Player,
  type Rules,
  type SquareName,
} from "../game/events.ts";
import { sum } from "../game/numbers.ts";
import { unlessRefused } from "../game/refusal.ts";
import { percent } from "../game/text.ts";
import { hasFleet } from "../odds/fleet-search.ts";
import { QUICK, solve } from "../odds/odds.ts";
import { Puzzle } from "../odds/puzzle.ts";
import { explain, type Proof, type Reason } from "./reasons.ts";
import { type KnownShot, shotsBy } from "./shots.ts";

export const MARKS = ["wasted", "poor"] as const;

/** A square, judged by the answers so far. */
export interface Assessment {
  readonly square: SquareName;
  readonly chance: number;
  readonly best: SquareName;
  readonly bestChance: number;
  readonly exact: boolean;
  /** How far the chance given up, `bestChance - chance`, may be from the truth. 0 when exact. */
  readonly margin: number;
  /** Wasted: no ship could be there. Poor: less than half the best chance, whatever the estimate's error. */
  readonly mark: (typeof MARKS)[number] | null;
  /** Why it is marked, and what shows that. Both are null without a mark. */
  readonly reason: Reason | null;
  readonly proof: Proof | null;
}

/** One shot, judged by what its player knew when firing it. */
export type Grade = Assessment & Omit<KnownShot, "known" | "salvo">;

export interface Scorecard {
  readonly shots: number;
  readonly hits: number;
  readonly accuracy: number;
  readonly expectedHits: number;
  /** Hits less expected hits. Only JSON has it: on a screen, "luck" is always that of an `Account`. */
  readonly luck: number;
  readonly wasted: number;
  readonly poor: number;
  /** The three shots that gave up the most chance, of those that gave up more than their margin and a rounding. */
  readonly worst: readonly Grade[];
}

/** A shot that gives up less chance than this is never marked poor. */
const SLIGHT = 0.02;
/** A larger board has more shots to grade, so beyond this many squares each gets less work. */
const FULL_EFFORT_CELLS = 150;

/**
 * Grades each shot, one for each step of the iteration, so that a screen can respond in between.
 * Shots after answers that no fleet could give get no grade.
 */
export function* gradeShots(
  events: readonly GameEvent[],
  wanted = (_seq: number): boolean => true,
): Generator<Grade> {
  if (events[0]?.type !== "game.started") return;
  const { rules } = events[0];
  const isOver = events.some(({ type }) => type === "game.won");
  for (const player of PLAYERS) {
    // Late shots are the cheapest to grade, and the first that a person looks at after a game.
    for (const { known, salvo, ...shot } of shotsBy(player, events).toReversed()) {
      if (!wanted(shot.seq)) continue;
      const assessment = unlessRefused(() => assess(rules, known, shot.square, salvo));
      const grade = assessment && { ...shot, ...assessment };
      if (grade) yield isOver ? markedOnlyIfAnswered(grade) : grade;
    }
  }
}

/** A shot without an answer is in no count and no lesson: the rest of its salvo might have taken the better square. */
export function markedOnlyIfAnswered(grade: Grade): Grade {
  return grade.result ? grade : { ...grade, mark: null, reason: null, proof: null };
}

/**
 * Judges a square that has not been shot at. No other square of its `salvo` can be the better one.
 * Throws a `Refusal` if no fleet could give the answers.
 */
export function assess(
  rules: Rules,
  answers: readonly Answer[],
  square: SquareName,
  salvo: readonly SquareName[] = [],
): Assessment {
  const puzzle = new Puzzle(rules, answers);
  const share = Math.min(1, FULL_EFFORT_CELLS / puzzle.placements.cells) ** 1.5;
  const { chances, margins, layouts } = solve(puzzle, { ...QUICK, sampling: share * QUICK.sampling });
  const exact = layouts !== null;
  const cell = cellOf(squareOf(square), rules);
  for (const fired of [...answers.map((answer) => answer.square), ...salvo])
    if (fired !== square) chances[cellOf(squareOf(fired), rules)] = -1;
  const wasted = chances[cell] === 0 || (!exact && hasFleet(puzzle, cell) === false);
  if (wasted) chances[cell] = margins[cell] = 0;
  const chance = chances[cell];
  const bestChance = Math.max(...chances);
  const best = chance >= bestChance - 1e-9 ? cell : chances.indexOf(bestChance);
  const [most, leastBest] = [chance + margins[cell], bestChance - margins[best]];
  const poor = most < leastBest / 2 && leastBest - most > SLIGHT;
  return {
    square,
    chance,
    best: formatSquare(squareAt(best, rules)),
    bestChance,
    exact,
    margin: Math.min(1, margins[cell] + margins[best]),
    mark: wasted ? "wasted" : poor ? "poor" : null,
    ...(wasted || poor
      ? explain(puzzle, cell, best, wasted, chance / bestChance)
      : { reason: null, proof: null }),
  };
}

/** The chance of a hit that a shot gave up. */
export function loss({ chance, bestChance }: Grade): number {
  return bestChance - chance;
}

export function scorecardOf(grades: Iterable<Grade>, player: Player): Scorecard {
  const own = [...grades].filter((grade) => grade.player === player && grade.result !== null);
  const hits = own.filter(({ result }) => result && isHit({ result })).length;
  const expectedHits = sum(own.map(({ chance }) => chance));
  return {
    shots: own.length,
    hits,
    accuracy: hits / (own.length || 1),
    expectedHits,
    luck: hits - expectedHits,
    wasted: own.filter(({ mark }) => mark === "wasted").length,
    poor: own.filter(({ mark }) => mark === "poor").length,
    worst: own
      .filter((grade) => percent(grade.chance) !== percent(grade.bestChance) && loss(grade) > grade.margin)
      .sort((a, b) => loss(b) - loss(a) || a.seq - b.seq)
      .slice(0, 3),
  };
}
