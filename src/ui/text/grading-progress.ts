/** Shows the progress of a long review, and yields so that signals are handled. */
import type { Grade } from "../../coach/grades.ts";
import type { Review } from "../../coach/review.ts";
import type { Grading } from "../../debugger/grading.ts";
import { reviewProgress } from "./progress.ts";

/** The grades in the order of play. */
export async function gradeWithProgress(grading: Grading): Promise<Grade[]> {
  await workThrough(grading, "shots", () => (grading.done ? grading.shots : grading.grades.size));
  return [...grading.finish().grades.values()].sort((a, b) => a.seq - b.seq);
}

export async function reviewWithProgress(grading: Grading): Promise<Review> {
  await gradeWithProgress(grading);
  await workThrough(grading, "win chances", () => grading.forecasts);
  // What is left is the trial of the fleets, whose work is limited.
  return grading.finishReview();
}

async function workThrough(grading: Grading, noun: string, count: () => number): Promise<void> {
  const progress = reviewProgress(grading.shots - count(), noun);
  for (let before = count(); before < grading.shots && grading.step(); before = count())
    await progress.advance(undefined, count() - before);
  progress.stop();
}
