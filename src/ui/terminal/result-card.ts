import type { Message } from "../../app/play/message-log.ts";
import type { GameEnding } from "../../app/play/result.ts";
import { paragraphs, termLines } from "../../app/review/review-lines.ts";
import { TERMS } from "../../app/review/review-presenter.ts";
import { STYLE, wrapped } from "../../app/words/line.ts";
import type { Pane, Rect } from "./pane.ts";

const MOST_LESSONS = 3;

/** The end of a game, in the room that the move lists had, so that both fleets stay in sight. */
export function resultCard(result: GameEnding, messages: readonly Message[], room: Rect): Pane {
  const width = room.width - 4;
  const tone = result.isGood ? STYLE.good : STYLE.bad;
  const notes = [...(result.audit ? [result.audit] : []), ...messages];
  const review = result.page;
  const how = wrapped(result.how, width, tone);
  const verdict = review
    ? wrapped(review.verdict, width, STYLE.strong)
    : wrapped(result.progress, width, STYLE.faint);
  const scores = result.scores.flatMap((score) => wrapped(score, width));
  const terms = termLines(review?.terms.length ? [TERMS.expected, TERMS.wasted, TERMS.poor] : [], width);
  const lessons = (review?.lessons ?? [])
    .slice(0, MOST_LESSONS)
    .flatMap(({ title, when }) => wrapped(`${title}: ${when}`, width, STYLE.warning));
  const rest = [
    ...wrapped(result.series, width, STYLE.accent),
    ...notes.flatMap(({ text, style }) => wrapped(text, width, style)),
  ];
  const lines = [
    paragraphs([how, [...verdict, ...lessons], [...scores, ...terms], rest]),
    paragraphs([[...how, ...verdict], [...scores, ...terms], rest]),
    [...how, ...verdict, ...scores, ...terms, ...rest],
    [...how, ...verdict, ...scores, ...rest],
    [...how, ...wrapped(firstSentence(review?.verdict ?? ""), width, STYLE.strong), ...scores, ...rest],
    [...how, ...scores, ...rest],
  ].find(({ length }) => length <= room.height - 2) ?? [...how, ...rest];
  return {
    ...room,
    height: Math.min(room.height, lines.length + 2),
    label: result.title,
    tone,
    lines: lines.map((line) => [" ", ...line]),
  };
}

function firstSentence(text: string): string {
  return text.replace(/\. .*/, ".");
}
