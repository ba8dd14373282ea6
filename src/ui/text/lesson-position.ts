import { fleetInWords } from "../../app/maps/scene.ts";
import { lessonNumbered } from "../../app/review/review-lines.ts";
import { reviewPosition } from "../../app/review/review-view.ts";
import { type Line, STYLE, wrapped } from "../../app/words/line.ts";
import type { Review } from "../../coach/review.ts";
import type { GameEvent, Player } from "../../game/events.ts";
import { mapLines } from "./maps.ts";
import { outputWidth } from "./output.ts";

/** The number in a typed `lesson 2`. Without one it is the first. */
export function lessonIn(line: string): number | undefined {
  const match = /^lesson\s*(\d*)$/.exec(line);
  return match ? Number(match[1] || 1) : undefined;
}

/** Where a lesson's shot was fired, with the better square marked. Throws a `Refusal` if there is no such lesson. */
export function lessonLines(
  number: number,
  review: Review,
  events: readonly GameEvent[],
  you?: Player,
): Line[] {
  const { title, why, advice, seq, square, better } = lessonNumbered(number, review, you);
  const { waters, rules } = reviewPosition(review, events, seq);
  const signs = { [square]: ["!", STYLE.warning], [better]: ["+", STYLE.good] } as const;
  const width = outputWidth();
  return [
    [[title, STYLE.warning]],
    ...mapLines(`${waters.title}: ${fleetInWords(waters)}`, { tiles: waters.tiles }, rules, width, signs),
    [signs[square], ` the shot, ${square}  `, signs[better], ` better, ${better}`],
    ...wrapped(why, width),
    ...wrapped(advice, width, STYLE.faint),
  ];
}
