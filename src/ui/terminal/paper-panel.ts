/** What the screen of a game on paper says beside its one map. */

import type { PaperView } from "../../app/paper/paper-view.ts";
import { paperTitle } from "../../app/paper/words.ts";
import {
  flowed,
  type Line,
  STYLE,
  type Style,
  tabulated,
  textOf,
  widthOf,
  wrapped,
} from "../../app/words/line.ts";
import { TILE } from "../../game/board/tiles.ts";
import { answerInWords } from "../../paper/answer-words.ts";
import type { Pane, PaneSize, Rect } from "./pane.ts";
import { banner, firstVisible, listLines, paintedLegend, usable } from "./widgets.ts";

export interface PaperPanel {
  readonly pane: Pane;
  /** The answer on a row of the screen. */
  choiceAt(y: number): string | undefined;
}

const HOW_TO_START = 'Call a shot at the table, then type what happened: "miss", or "B2 hit".';
const WIDEST_PANEL = 60;

export function paperPanel(view: PaperView, rect: Rect, chosen: number): PaperPanel {
  const [width, { height }] = [Math.min(rect.width, WIDEST_PANEL), rect];
  const { question, position, advice, reasons, shipsLeft, notices, end } = view;
  const paragraph = (text: string, style?: Style): Line[] => [...wrapped(text, width, style), []];
  const told = view.isFresh
    ? paragraph(view.greeting ?? HOW_TO_START)
    : notices.flatMap(({ text, tone }) => paragraph(text, STYLE[tone]));
  const asked = question ? wrapped(`What was the answer at ${question.square}?`, width, STYLE.accent) : [];
  const wanted = told.length + asked.length + (question?.choices.length ?? 0);
  // On a small screen the advice gives way to a refusal or a question.
  const head = [
    banner(paperTitle(position.rules)),
    [],
    ...paragraph(shipsLeft),
    ...wrapped(advice, width, question ? STYLE.strong : STYLE.accent),
    ...paragraph(end ? "Press v for the review." : reasons, STYLE.faint),
  ].slice(0, Math.max(1, height - wanted));
  const above = [...head, ...told, ...asked];
  const room = Math.max(0, height - above.length);
  if (question) {
    const { choices } = question;
    const first = firstVisible(choices.length, chosen, room);
    const lines = [...above, ...listLines(choices.length, chosen, room, (index) => [` ${choices[index]} `])];
    const choiceAt = (y: number): string | undefined =>
      y < rect.top + above.length ? undefined : choices[first + y - rect.top - above.length];
    return { pane: { ...rect, lines }, choiceAt };
  }
  const tiles = paintedLegend(position.rules.close).filter(([tile]) => textOf(tile) !== TILE.ship);
  const key = flowed(tiles, width);
  const moves = Array.from({ length: Math.max(0, room - key.length) }, (_, back): Line => {
    const number = position.answers.length - back;
    const answer = position.answers[number - 1];
    return answer
      ? [[`${String(number).padStart(3)} `, STYLE.faint], answer.square.padEnd(5), answerInWords(answer)]
      : [];
  });
  return { pane: { ...rect, lines: [...above, ...moves, ...key] }, choiceAt: () => undefined };
}

export function paperHelpLines({ help }: PaperView, size: PaneSize): Line[] {
  const width = Math.min(76, size.width - 4);
  const picking = usable([["arrows, click", "pick a square; Enter lists its possible answers"]], size);
  const rows = [...picking, ...help];
  const table = tabulated(rows.map(([typed, meaning]) => [[typed, STYLE.strong], meaning]));
  if (table.every((line) => widthOf(line) <= width)) return table;
  return rows.flatMap(([typed, meaning]) => wrapped(`${typed}: ${meaning}`, width));
}
