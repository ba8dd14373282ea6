import type { Review } from "../../coach/review.ts";
import { Grading } from "../../debugger/grading.ts";
import { type GameEvent, startOf } from "../../game/events.ts";

/** Reviews a game without blocking the screen. `onProgress` is told the share that is done. After an abort it may never resolve. */
export type Reviewer = (
  events: readonly GameEvent[],
  onProgress: (share: number) => void,
  signal?: AbortSignal,
) => Promise<Review>;

/** Only its latest call is worked on, and an earlier one never resolves. What was done for the same game is kept. */
export interface ReviewWork {
  readonly review: Reviewer;
  /** Works on a game that is not over, so that little is left for its review. It tells nothing of what it finds. */
  prepareReview(events: readonly GameEvent[]): void;
}

const REPORT_MS = 100;

/** Reviews on the caller's own thread. `defer` runs the next slice after the thread's other work. */
export function reviewsInSlices(defer: (slice: () => void) => void, sliceMs: number): ReviewWork {
  const grading = new Grading([]);
  let log = "";
  let latest: Iterator<void>;

  function start(events: readonly GameEvent[], steps: Iterator<void>, signal?: AbortSignal): void {
    const earlier = log;
    // A club fills in the hidden fleet once the game is over, and no grade depends on it.
    log = JSON.stringify(events.filter(({ type }) => type !== "fleet.placed")).slice(0, -1);
    if (!log.startsWith(earlier)) grading.forget();
    grading.cover(events);
    latest = steps;
    defer(function slice(): void {
      const deadline = performance.now() + sliceMs;
      do {
        if (steps !== latest || signal?.aborted || steps.next().done) return;
      } while (performance.now() < deadline);
      defer(slice);
    });
  }

  function* reviewing(
    onProgress: (share: number) => void,
    resolve: (review: Review) => void,
  ): Generator<void> {
    let nextReport = performance.now() + REPORT_MS;
    while (grading.step()) {
      if (performance.now() > nextReport) {
        onProgress(grading.progress);
        nextReport = performance.now() + REPORT_MS;
      }
      yield;
    }
    resolve(grading.finishReview());
  }

  function* preparing(events: readonly GameEvent[]): Generator<void> {
    while (grading.step()) yield;
    for (const event of events)
      if (event.type === "fleet.placed" && event.ships)
        yield* grading.cache.trialOf(startOf(events).rules, event.ships);
  }

  return {
    review: (events, onProgress, signal) =>
      new Promise((resolve) => start(events, reviewing(onProgress, resolve), signal)),
    prepareReview: (events) => start(events, preparing(events)),
  };
}
