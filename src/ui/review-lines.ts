import type { Grade } from "../odds/review.ts";
import { type Line, STYLE } from "./line.ts";
import { scorecardsInWords } from "./odds-words.ts";
import type { Narrator } from "./words.ts";

export function reviewLines(grades: Iterable<Grade>, narrator: Narrator): Line[] {
  const cards = scorecardsInWords([...grades], narrator);
  if (cards.length === 0) return [["No shot has been answered."]];
  return [
    ...cards.flatMap(({ heading, worst }): Line[] => [
      [[heading, STYLE.strong]],
      ...worst.map((shot, index): Line => [[index === 0 ? "  worst: " : "         ", STYLE.faint], shot]),
    ]),
    [["Luck is hits less expected hits. ~ marks an estimate.", STYLE.faint]],
  ];
}
