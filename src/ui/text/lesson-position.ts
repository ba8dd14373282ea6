import { fleetInWords } from "../../app/maps/scene.ts";
import { watersBefore } from "../../app/maps/shot-position.ts";
import { listedLessons } from "../../app/review/review-lines.ts";
import { type LessonView, shotAt } from "../../app/review/review-presenter.ts";
import { type Line, STYLE, wrapped } from "../../app/words/line.ts";
import type { Review } from "../../coach/review.ts";
import type { GameEvent, Player } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { mapLines } from "./maps.ts";

/** The number in a typed `lesson 2`. Without one it is the first. */
export function lessonIn(line: string): number | undefined {
  const match = /^lesson\s*(\d*)$/.exec(line);
  return match ? Number(match[1] || 1) : undefined;
}

export function lessonNumbered(number: number, review: Review, you?: Player): LessonView {
  const lessons = listedLessons(review, you);
  const choice =
    lessons.length > 1
      ? `choose from 1 to ${lessons.length}`
      : `the review has ${lessons.length ? "only one" : "none"}`;
  if (!lessons[number - 1]) throw new Refusal("usage", `there is no lesson ${number}: ${choice}`);
  return lessons[number - 1];
}

/** Where a lesson's shot was fired, with the better square marked. */
export function positionLines(
  lesson: LessonView,
  review: Review,
  events: readonly GameEvent[],
  width: number,
): Line[] {
  const { title, why, advice, seq, square, better } = lesson;
  const waters = watersBefore(events, shotAt(review, seq));
  const signs = { [square]: ["!", STYLE.warning], [better]: ["+", STYLE.good] } as const;
  return [
    [[title, STYLE.warning]],
    ...mapLines(
      `${waters.title}: ${fleetInWords(waters)}`,
      { tiles: waters.tiles },
      review.game.rules,
      width,
      signs,
    ),
    [signs[square], ` the shot, ${square}  `, signs[better], ` better, ${better}`],
    ...wrapped(why, width),
    ...wrapped(advice, width, STYLE.faint),
  ];
}
