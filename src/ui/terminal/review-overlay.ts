import type { Grading } from "../../replay/grading.ts";
import { reviewLines } from "../review-lines.ts";
import type { Narrator } from "../words.ts";
import type { Pane, Size } from "./pane.ts";
import { overlay } from "./widgets.ts";

export function gradingInWords({ grades, shots }: Grading): string {
  return `Grading the shots… ${grades.size} of ${shots}`;
}

export function reviewOverlay(grading: Grading, narrator: Narrator, size: Size): Pane {
  const lines = grading.done ? reviewLines(grading.grades.values(), narrator) : [[gradingInWords(grading)]];
  return overlay("Review", lines, size);
}
