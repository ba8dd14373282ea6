import type { GameEvent } from "../core/events.ts";
import { type Grade, gradeShots } from "../odds/review.ts";

/** Work between two chances for a key to be heard. */
const SLICE_MS = 4;
/** The pause after a key, so that the next one is not kept waiting. */
const QUIET_MS = 150;

/** A review that fills in while a screen stays alive. */
export class Grading {
  /** By the seq of the shot. */
  readonly grades = new Map<number, Grade>();
  private work?: Generator<Grade>;
  private onDone?: () => void;
  private timer?: NodeJS.Timeout;

  constructor(events: readonly GameEvent[]) {
    this.cover(events);
  }

  get done(): boolean {
    return this.work === undefined;
  }

  /** Takes in a log that has grown. Shots that were graded with their answers are not graded again. */
  cover(events: readonly GameEvent[]): void {
    this.work = gradeShots(events, (seq) => !this.grades.get(seq)?.result);
    if (this.onDone) this.start(this.onDone);
  }

  /** Works in the background, and calls back when all is graded. */
  start(onDone: () => void, delay = 0): void {
    this.stop();
    this.onDone = onDone;
    this.timer = setTimeout(() => {
      this.workUntil(performance.now() + SLICE_MS);
      if (this.done) onDone();
      else this.start(onDone);
    }, delay);
  }

  postpone(): void {
    if (this.onDone && !this.done) this.start(this.onDone, QUIET_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.onDone = undefined;
  }

  finish(): this {
    this.workUntil(Number.POSITIVE_INFINITY);
    return this;
  }

  private workUntil(deadline: number): void {
    while (this.work && performance.now() < deadline) {
      const next = this.work.next();
      if (next.done) this.work = undefined;
      else this.grades.set(next.value.seq, next.value);
    }
  }
}
