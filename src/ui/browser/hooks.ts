import { useEffect, useReducer, useState } from "preact/hooks";
import type { Reviewer } from "../../app/review/reviewer.ts";
import type { Review } from "../../coach/review.ts";
import type { GameEvent } from "../../game/events.ts";

/** For a component that shows an object which changes in place. */
export function useRedraw(): () => void {
  const [, count] = useReducer<number, void>((draws) => draws + 1, 0);
  return count;
}

export interface Reviewing {
  readonly review?: Review;
  readonly progress: number;
}

export function useReview(reviewer: Reviewer, events: readonly GameEvent[]): Reviewing {
  const [reviewing, set] = useState<Reviewing>({ progress: 0 });
  useEffect(() => {
    // Progress comes by a channel of its own, and its last report may come after the review.
    const onProgress = (progress: number): void => set((earlier) => ({ ...earlier, progress }));
    reviewer(events, onProgress).then((review) => set({ review, progress: 1 }));
  }, [events]);
  return reviewing;
}
