import type { Grade } from "../../coach/grades.ts";
import type { Grading } from "../../replay/grading.ts";
import { Progress } from "./progress.ts";

/** The grades in the order of play. A long wait for them shows its progress, and lets signals in. */
export async function gradeWithProgress(grading: Grading): Promise<Grade[]> {
  const progress = new Progress(grading.shots - grading.grades.size, "shots");
  while (grading.step()) await progress.advance();
  progress.stop();
  return [...grading.grades.values()].sort((a, b) => a.seq - b.seq);
}
