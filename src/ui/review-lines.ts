import type { Grade } from "../coach/grades.ts";
import type { Player } from "../core/events.ts";
import { type Line, STYLE } from "./line.ts";
import { scorecardsInWords } from "./odds-words.ts";
import type { Narrator } from "./words.ts";

export function reviewLines(grades: Iterable<Grade>, narrator: Narrator): Line[] {
  const cards = scorecardsInWords([...grades], narrator);
  if (cards.length === 0) return [["No shot has been answered."]];
  return [
    ...cards.flatMap(({ heading, worst }): Line[] => [
      [[heading, STYLE.strong]],
      ...worstOf(worst).map((line) => ["  ", ...line]),
    ]),
    [["Luck is hits less expected hits. ~ marks an estimate.", STYLE.faint]],
  ];
}

/** One player's worst shots, for a card that has the scores already. */
export function worstLines(grades: Iterable<Grade>, narrator: Narrator, player: Player): Line[] {
  const [card] = scorecardsInWords(
    [...grades].filter((grade) => grade.player === player),
    narrator,
  );
  return worstOf(card?.worst ?? []);
}

function worstOf(shots: readonly string[]): Line[] {
  return shots.map((shot, index): Line => [[index === 0 ? "worst: " : "       ", STYLE.faint], shot]);
}
