/** One shot of a review on the board, as its player saw it, beside a card that says what was better. */

import { fleetInWords, type Waters } from "../../app/maps/scene.ts";
import { assessmentInWords } from "../../app/review/reason-words.ts";
import { paragraphs, termLines } from "../../app/review/review-lines.ts";
import { shotAndAnswer, termsFor } from "../../app/review/review-presenter.ts";
import { flowed, type Line, STYLE, wrapped } from "../../app/words/line.ts";
import { COLOR } from "../../app/words/palette.ts";
import type { Narrator } from "../../app/words/words.ts";
import type { ReviewedShot } from "../../coach/review.ts";
import { squareOf } from "../../game/board/square.ts";
import type { Rules } from "../../game/events.ts";
import { layOutWithCard } from "./layout.ts";
import type { MapPanes } from "./map-panes.ts";
import type { Pane, Size } from "./pane.ts";
import type { Entry } from "./review-panel.ts";
import { fleetLine, paintedLegend } from "./widgets.ts";

export interface PositionView {
  readonly entry: Entry;
  readonly shot: ReviewedShot;
  readonly waters: Waters;
  readonly narrator: Narrator;
  readonly rules: Rules;
}

export function positionPanes(
  { entry, shot, waters, narrator, rules }: PositionView,
  maps: MapPanes,
  size: Size,
): Pane[] {
  const { layout, under, card } = layOutWithCard(size, rules);
  const width = card.width - 4;
  const better = shot.mark && shot.best !== shot.square ? shot.best : undefined;
  const chip = (square: string, background: number, meaning: string): Line => [
    [` ${square} `, { color: COLOR.black, background, bold: true, solid: true }],
    ` ${meaning}`,
  ];
  const chips = [
    chip(`(${shot.square})`, COLOR.alarm, "the shot"),
    ...(better ? [chip(`>${better}<`, COLOR.cursor, "better")] : []),
  ];
  const lines = paragraphs([
    [...wrapped(shotAndAnswer(shot, narrator), width, STYLE.strong), ...flowed(chips, width)],
    wrapped(assessmentInWords(shot), width),
    wrapped(entry.advice, width, STYLE.accent),
    [...wrapped(entry.summary, width), ...termLines(termsFor(shot), width)],
  ]);
  const below = [
    [[fleetInWords(waters), STYLE.strong] as const],
    fleetLine(waters, under.width - 2),
    ...flowed(paintedLegend(rules.close), under.width - 2),
  ];
  const indented = (line: Line): Line => [" ", ...line];
  const focus = squareOf(better ?? shot.square);
  return [
    ...maps.draw(layout, [
      {
        ...waters,
        marked: [],
        aimed: [...waters.marked, shot.square],
        cursor: better ? focus : undefined,
        focus,
      },
    ]),
    { ...under, lines: below.map(indented) },
    {
      ...card,
      height: Math.min(card.height, lines.length + 2),
      label: entry.title,
      tone: STYLE.warning,
      lines: lines.map(indented),
    },
  ];
}
