/** All that the review's thread needs. The slices are short, because the main thread does this where there is no worker. */
import { reviewsInSlices } from "../../app/review/reviewer.ts";

export const { review, prepareReview } = reviewsInSlices(setImmediate, 4);
