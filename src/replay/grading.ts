import { type Grade, gradeShots } from "../coach/grades.ts";
import { type GameEvent, withoutUndone } from "../core/events.ts";

/** Work between two chances for a key to be heard. */
const SLICE_MS = 4;
/** The pause after a key, so that the next one is not kept waiting. */
const QUIET_MS = 150;
const REPORT_MS = 250;

/** A review that fills in while a screen stays alive. */
export class Grading {
  /** By the seq of the shot. */
  readonly grades = new Map<number, Grade>();
  /** How many there are to grade. */
  shots = 0;
  private work?: Generator<Grade>;
  private onProgress?: () => void;
  private nextReport = performance.now() + REPORT_MS;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(events: readonly GameEvent[]) {
    this.cover(events);
  }

  get done(): boolean {
    return this.work === undefined;
  }

  /** Takes in a log that has grown. Shots that were graded with their answers are not graded again. */
  cover(events: readonly GameEvent[]): void {
    const standing = new Set(
      withoutUndone(events).flatMap(({ type, seq }) => (type === "shot.fired" ? [seq] : [])),
    );
    this.shots = standing.size;
    for (const seq of this.grades.keys()) if (!standing.has(seq)) this.grades.delete(seq);
    this.work = gradeShots(events, (seq) => !this.grades.get(seq)?.result);
    if (this.onProgress) this.start(this.onProgress);
  }

  /** Works in the background, and calls back now and then, and when all is graded. */
  start(onProgress: () => void, delay = 0): void {
    this.stop();
    this.onProgress = onProgress;
    this.timer = setTimeout(() => {
      this.workUntil(performance.now() + SLICE_MS);
      if (!this.done) this.start(onProgress);
      if (!this.done && performance.now() < this.nextReport) return;
      this.nextReport = performance.now() + REPORT_MS;
      onProgress();
    }, delay);
  }

  postpone(): void {
    if (this.onProgress && !this.done) this.start(this.onProgress, QUIET_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.onProgress = undefined;
  }

  finish(): this {
    this.workUntil(Number.POSITIVE_INFINITY);
    return this;
  }

  /** Grades one more shot, if there is one. */
  step(): boolean {
    const next = this.work?.next();
    if (next?.done === false) this.grades.set(next.value.seq, next.value);
    else this.work = undefined;
    return !this.done;
  }

  private workUntil(deadline: number): void {
    while (performance.now() < deadline && this.step());
  }
}
