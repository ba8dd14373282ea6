/** The terminal's end of its workers. */
import { proxy } from "comlink";
import type { Reviewer } from "../../app/review/reviewer.ts";
import type { GameEvent } from "../../game/events.ts";
import { type OddsFinder, THOROUGH } from "../../odds/odds.ts";
import { oddsFrom } from "./odds-worker.ts";
import { prepareReview, review } from "./review-worker.ts";
import { nodeThread } from "./thread.ts";

/** Two, so that quick odds find a warm thread while thorough ones are given up. */
const quick = nodeThread("odds", { localWork: { oddsFrom } });
const thorough = nodeThread("odds", { localWork: { oddsFrom } });
const localReviews = { review, prepareReview };
const reviews = nodeThread("review", { localWork: localReviews });

/** Odds take up to several seconds, for which no key should wait. */
export const oddsOnThread: OddsFinder = (rules, answers, effort = THOROUGH) =>
  (effort === THOROUGH ? thorough : quick).clear().run((work) => work.oddsFrom(rules, answers, effort));

export const reviewOnThread: Reviewer = (events, onProgress, signal) => {
  signal?.addEventListener("abort", () => reviews.clear());
  return reviews.run((work) =>
    work === localReviews ? review(events, onProgress, signal) : work.review(events, proxy(onProgress)),
  );
};

/** Without a worker it does nothing, because it would slow down the keys. A failure shows in the review itself. */
export function prepareReviewOnThread(events: readonly GameEvent[]): void {
  reviews.run((work) => work !== localReviews && work.prepareReview(events)).catch(() => {});
}

/** Until then they keep the process alive, as a script that waits for its hint or its review needs. */
export function stopWorkers(): void {
  for (const thread of [quick, thorough, reviews]) void thread.stop();
}
