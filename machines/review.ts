import { fromCallback } from "xstate";
import type { Reviewer } from "../src/app/review/reviewer.ts";
import type { Review } from "../src/coach/review.ts";
import type { GameEvent } from "../src/game/events.ts";
import { percent } from "../src/game/text.ts";

export interface Reviewing {
  /** The share of the review that is done. */
  readonly reviewed: number;
  readonly review?: Review;
}

export type Reviewed = Reviewing & { readonly type: "reviewed" };

/** The work of an end screen. It reviews the game, and reports how far it has come. */
export const reviewGame = fromCallback<Reviewed, { reviewer: Reviewer; events: readonly GameEvent[] }>(
  ({ input: { reviewer, events }, sendBack }) => {
    const leaving = new AbortController();
    const report = (reviewed: number, review?: Review): void =>
      sendBack({ type: "reviewed", reviewed, ...(review && { review }) });
    void reviewer(events, report, leaving.signal).then((review) => report(1, review));
    return () => leaving.abort();
  },
);

export function reviewingInWords({ reviewed }: Reviewing): string {
  return `Reviewing the game…${reviewed > 0 ? ` ${percent(reviewed)}` : ""}`;
}
