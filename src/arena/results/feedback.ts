/** The forfeits, mistakes and luck on each entrant's page. */

import { join } from "node:path";
import { type Grade, loss } from "../../coach/grades.ts";
import { isMistake } from "../../coach/lessons.ts";
import type { Reason } from "../../coach/reasons.ts";
import { isHit, type Rules } from "../../game/events.ts";
import { clamp, sum } from "../../game/numbers.ts";
import { randomFor } from "../../game/random-source.ts";
import type { EntrantOutcome } from "../outcome.ts";
import { Pool } from "../pool.ts";
import type { Plan } from "../schedule.ts";
import { Z } from "./statistics.ts";

export interface Feedback {
  /** The earliest of each cause. */
  readonly forfeits: readonly EntrantOutcome[];
  /** The rest is of the games that were graded. */
  readonly games: number;
  readonly shots: number;
  readonly hits: number;
  readonly expectedHits: number;
  /** Honest luck is within this many hits of none, 95 times in 100. */
  readonly usualLuck: number;
  /** The commonest first. */
  readonly mistakes: readonly Mistake[];
}

export interface Mistake {
  readonly reason: Reason;
  readonly count: number;
  /** The shot whose chance was furthest below the best. */
  readonly example: Grade;
}

const MOST_FORFEITS = 20;
/** Games of a 10x10 to grade for the whole field, at about a third of a second each. */
const GRADED_IN_ALL = 90;
const MOST_GRADED_EACH = 20;

/** Grading is much slower than playing, so a large field or board gets a smaller sample. */
export function usualGraded({ rows, columns }: Rules, entrants: number): number {
  const share = Math.min(1, 100 / (rows * columns));
  return clamp(Math.floor((share * GRADED_IN_ALL) / entrants), share === 1 ? 2 : 1, MOST_GRADED_EACH);
}

/** Picks from a run's outcomes, in memory that does not grow with them and whatever their order. */
export class FeedbackPicker {
  private readonly forfeits: Map<string, EntrantOutcome[]>[];
  private readonly samples: EntrantOutcome[][];

  constructor(
    private readonly plan: Plan,
    private readonly gradedEach: number,
  ) {
    this.forfeits = plan.entrants.map(() => new Map());
    this.samples = plan.entrants.map(() => []);
  }

  add({ attack, ...outcome }: EntrantOutcome): void {
    if (outcome.forfeit) {
      const alike = this.forfeits[outcome.agent].get(outcome.forfeit) ?? [];
      keepLeast(alike, outcome, MOST_FORFEITS, ({ game }) => game);
      this.forfeits[outcome.agent].set(outcome.forfeit, alike);
    }
    // At random, since the worst games would overstate both mistakes and bad luck.
    const lot = ({ file, player }: EntrantOutcome): number => randomFor("sample", file, player).fraction();
    if (outcome.shots > 0) keepLeast(this.samples[outcome.agent], outcome, this.gradedEach, lot);
  }

  get gamesToGrade(): number {
    return this.samples.flat().length;
  }

  /** Grades the samples. The result is by label. */
  async feedback(jobs: number, onGraded: () => Promise<void>): Promise<Map<string, Feedback>> {
    const { entrants, out = "" } = this.plan;
    const games = this.samples.flat();
    const pool = await Pool.open(clamp(games.length, 1, jobs));
    const tasks = games.map(({ file, player }) => ({ path: join(out, file), player }));
    const grades = await pool.grade(tasks, onGraded).finally(() => pool.close());
    return new Map(
      entrants.map(({ label }, place) => [
        label,
        {
          forfeits: [...this.forfeits[place].values()].flat().sort((a, b) => a.game - b.game),
          ...summaryOf(grades.filter((_, at) => games[at].agent === place)),
        },
      ]),
    );
  }
}

function keepLeast(
  kept: EntrantOutcome[],
  outcome: EntrantOutcome,
  most: number,
  rank: (each: EntrantOutcome) => number,
): void {
  const own = rank(outcome);
  kept.splice(kept.findLastIndex((each) => rank(each) <= own) + 1, 0, outcome);
  kept.splice(most);
}

function summaryOf(games: readonly (readonly Grade[])[]): Omit<Feedback, "forfeits"> {
  const shots = games.flat().filter(({ result }) => result !== null);
  const faults = shots.filter(isMistake);
  const mistakes = [...new Set(faults.map(({ reason }) => reason))].map((reason) => {
    const made = faults.filter((shot) => shot.reason === reason).sort((a, b) => loss(b) - loss(a));
    return { reason, count: made.length, example: made[0] };
  });
  return {
    games: games.length,
    shots: shots.length,
    hits: shots.filter(({ result }) => result && isHit({ result })).length,
    expectedHits: sum(shots.map(({ chance }) => chance)),
    usualLuck: Z * Math.sqrt(sum(shots.map(({ chance }) => chance * (1 - chance)))),
    mistakes: mistakes.sort((a, b) => b.count - a.count),
  };
}
