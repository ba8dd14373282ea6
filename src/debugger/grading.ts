import { type Grade, gradeShots } from "../coach/grades.ts";
import { type Review, ReviewCache, reviewInSteps } from "../coach/review.ts";
import { type GameEvent, withoutUndone } from "../game/events.ts";

/** How long to work before pausing to handle keys. */
const SLICE_MS = 4;
/** The pause after a key, so that the next one is not kept waiting. */
const QUIET_MS = 150;
const REPORT_MS = 250;

/** A review that is worked out in the background: first the grades, and then all the rest. */
export class Grading {
  /** By the seq of the shot. */
  readonly grades = new Map<number, Grade>();
  /** How many there are to grade. */
  shots = 0;
  /** Whether every shot has its grade. */
  done = false;
  /** While a log grows, this is of an earlier part of it. */
  review?: Review;
  cache = new ReviewCache();
  private work?: Generator<undefined, Review>;
  private stepsSinceGrades = 0;
  private onProgress?: () => void;
  private nextReport = performance.now() + REPORT_MS;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(events: readonly GameEvent[]) {
    this.cover(events);
  }

  /** Whether `review` is of the whole log. */
  get isReviewed(): boolean {
    return this.work === undefined;
  }

  /** How many shots have their win chance. */
  get forecasts(): number {
    return Math.min(this.shots, this.stepsSinceGrades);
  }

  /** The share of the work that is done. Grades take three quarters of it. */
  get progress(): number {
    return (3 * this.grades.size + this.forecasts) / (4 * this.shots || 1);
  }

  /** Takes a review that was worked out on another thread. */
  adopt(review: Review): void {
    for (const shot of review.shots) this.grades.set(shot.seq, shot);
    [this.review, this.work, this.done] = [review, undefined, true];
  }

  /** Drops all that was worked out, before another game is covered. */
  forget(): void {
    this.grades.clear();
    [this.review, this.cache] = [undefined, new ReviewCache()];
  }

  /** Takes in a log that has grown. Shots that were graded with their answers are not graded again. */
  cover(events: readonly GameEvent[]): void {
    const standing = new Set(
      withoutUndone(events).flatMap(({ type, seq }) => (type === "shot.fired" ? [seq] : [])),
    );
    this.shots = standing.size;
    for (const seq of this.grades.keys()) if (!standing.has(seq)) this.grades.delete(seq);
    [this.done, this.stepsSinceGrades] = [false, 0];
    this.work = reviewInSteps(events, this.allGrades(events), this.cache);
    if (this.onProgress) this.start(this.onProgress);
  }

  /** Works in the background, and calls back now and then, and when the review is whole. */
  start(onProgress: () => void, delay = 0): void {
    this.stop();
    this.onProgress = onProgress;
    this.timer = setTimeout(() => {
      const deadline = performance.now() + SLICE_MS;
      while (performance.now() < deadline && this.step());
      if (!this.isReviewed) this.start(onProgress);
      if (!this.isReviewed && performance.now() < this.nextReport) return;
      this.nextReport = performance.now() + REPORT_MS;
      onProgress();
    }, delay);
  }

  postpone(): void {
    if (this.onProgress && !this.isReviewed) this.start(this.onProgress, QUIET_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.onProgress = undefined;
  }

  /** Makes the grades that are still missing, without a pause. */
  finish(): this {
    while (!this.done && this.step());
    return this;
  }

  /** Likewise, the whole review. */
  finishReview(): Review {
    while (this.step());
    return this.review as Review;
  }

  /** Does a little more, and says whether more is left. */
  step(): boolean {
    const next = this.work?.next();
    if (next?.done) [this.review, this.work] = [next.value, undefined];
    if (this.done) this.stepsSinceGrades++;
    return !this.isReviewed;
  }

  private *allGrades(events: readonly GameEvent[]): Generator<Grade> {
    yield* [...this.grades.values()].filter(({ result }) => result);
    for (const grade of gradeShots(events, (seq) => !this.grades.get(seq)?.result)) {
      this.grades.set(grade.seq, grade);
      yield grade;
    }
    this.done = true;
  }
}
