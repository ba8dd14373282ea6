/** A review as text. */
import type { Review } from "../../coach/review.ts";
import { enemyOf, type Player } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { shortened } from "../../game/text.ts";
import { type Line, STYLE, type Style, tabulated, wrapped } from "../words/line.ts";
import { chanceGraph } from "./chance-graph.ts";
import { type LessonView, presentReview, type ReviewPage, type Term } from "./review-presenter.ts";

/** Printed text cannot be scrolled like the full screen, so it lists only this many lessons. */
const MOST_LESSONS = 5;
const GRAPH_ROWS = 4;
const WIDEST = 100;

export const TONES = { good: STYLE.good, bad: STYLE.bad, neutral: STYLE.strong } as const;

/** The reader's side, or for an onlooker both. */
function pagesOf(review: Review, you?: Player): ReviewPage[] {
  const page = presentReview(review, you);
  return !you && page.hasOtherSide ? [page, presentReview(review, you, enemyOf(page.player))] : [page];
}

/** In the order of their numbers in the text. */
export function listedLessons(review: Review, you?: Player): LessonView[] {
  return pagesOf(review, you).flatMap(({ lessons }) => lessons);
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

/**
 * The verdict comes last, where a terminal that has scrolled leaves it in sight.
 * The graph is optional, because line mode may be read aloud by a screen reader.
 */
export function reviewLines(
  review: Review,
  you: Player | undefined,
  room: number,
  withGraph = false,
): Line[] {
  const width = Math.min(room, WIDEST);
  const pages = pagesOf(review, you);
  const [page] = pages;
  const { verdict, tone, scores, account, terms } = page;
  const shares = account?.shares.map(({ label, figure }) => `${label} ${figure}`).join(", ");
  return paragraphs([
    chanceLines(page, width, withGraph),
    ...pages.map((side, index) => lessonLines(side, index * page.lessons.length + 1, width)),
    [
      ...scores,
      ...pages.flatMap(({ worstShot, fleet }) => [worstShot, fleet]),
      account ? `${account.caption}: ${shares}.` : "",
    ].flatMap((text) => wrapped(text, width)),
    termLines(terms, width),
    wrapped(verdict, width, TONES[tone]),
  ]);
}

export function termLines(terms: readonly Term[], width: number, style: Style = STYLE.faint): Line[] {
  return wrapped(terms.map(([term, meaning]) => `${term}: ${meaning}.`).join(" "), width, style);
}

/** Groups of lines, with an empty one between each two. */
export function paragraphs(groups: readonly (readonly Line[])[]): Line[] {
  return groups
    .filter(({ length }) => length > 0)
    .flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines));
}

export function turningPointLines({ turningPoints }: ReviewPage, width: number): Line[] {
  const room = width - Math.max(...turningPoints.map(({ change }) => change.length)) - 5;
  return tabulated(
    turningPoints.map(({ label, text, change, isGood }) => [
      [label, STYLE.accent],
      shortened(text, Math.max(1, room)),
      [change, isGood ? STYLE.good : STYLE.bad],
    ]),
  );
}

function chanceLines(page: ReviewPage, width: number, withGraph: boolean): Line[] {
  const lines = [
    ...(withGraph ? chanceGraph(page, { width, height: GRAPH_ROWS }) : []),
    ...turningPointLines(page, width - 2).map((line) => ["  ", ...line]),
  ];
  return page.graph && lines.length > 0 ? [[[page.graph.title, STYLE.strong]], ...lines] : [];
}

function lessonLines({ lessonsTitle, lessons, noLessons }: ReviewPage, first: number, width: number): Line[] {
  if (!noLessons) return [];
  const under = (text: string, style?: Style): Line[] =>
    wrapped(text, width - 5, style).map((line) => ["     ", ...line]);
  const isFirstWith = (advice: string, index: number): boolean =>
    lessons.findIndex((lesson) => lesson.advice === advice) === index;
  const more = lessons.length - MOST_LESSONS;
  return [
    [[lessonsTitle, STYLE.strong]],
    ...(lessons.length === 0 ? under(noLessons) : []),
    ...lessons
      .slice(0, MOST_LESSONS)
      .flatMap(({ title, when, cost, why, advice }, index): Line[] => [
        [`${String(first + index).padStart(3)}. `, [title, STYLE.warning], ` (${when}; cost ${cost})`],
        ...under(why),
        ...(isFirstWith(advice, index) ? under(advice, STYLE.faint) : []),
      ]),
    ...(more > 0
      ? under(`And ${more} more, up to number ${first + lessons.length - 1}, that cost less.`)
      : []),
  ];
}
