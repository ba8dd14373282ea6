import type { Grading } from "../../replay/grading.ts";
import { reviewLines } from "../review-lines.ts";
import type { Narrator } from "../words.ts";
import type { Pane, Size } from "./pane.ts";
import { overlay } from "./widgets.ts";

export function reviewOverlay({ done, grades }: Grading, narrator: Narrator, size: Size): Pane {
  return overlay("Review", done ? reviewLines(grades.values(), narrator) : [["Grading the shots…"]], size);
}
