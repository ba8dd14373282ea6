import type { Review } from "../../coach/review.ts";
import { Grading } from "../../debugger/grading.ts";
import type { GameEvent } from "../../game/events.ts";

/** Reviews a game without blocking the screen. `onProgress` is told the share that is done. After an abort it may never resolve. */
export type Reviewer = (
  events: readonly GameEvent[],
  onProgress: (share: number) => void,
  signal?: AbortSignal,
) => Promise<Review>;

const REPORT_MS = 100;

/** A reviewer on the caller's own thread. `defer` runs the next slice after the thread's other work. */
export function reviewerInSlices(defer: (slice: () => void) => void, sliceMs: number): Reviewer {
  return (events, onProgress, signal) =>
    new Promise((resolve) => {
      const grading = new Grading(events);
      let nextReport = performance.now() + REPORT_MS;
      const slice = (): void => {
        if (signal?.aborted) return;
        const deadline = performance.now() + sliceMs;
        while (performance.now() < deadline && grading.step());
        if (deadline > nextReport) {
          onProgress(grading.progress);
          nextReport = deadline + REPORT_MS;
        }
        if (grading.isReviewed) resolve(grading.finishReview());
        else defer(slice);
      };
      defer(slice);
    });
}
