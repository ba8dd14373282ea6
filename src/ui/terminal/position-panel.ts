/** One shot of a review on the board, as its player saw it, beside a card that says what was better. */

import { fleetInWords } from "../../app/maps/scene.ts";
import { paragraphs, termLines } from "../../app/review/review-lines.ts";
import type { ReviewEntry, ReviewPosition } from "../../app/review/review-view.ts";
import { flowed, type Line, STYLE, wrapped } from "../../app/words/line.ts";
import { COLOR } from "../../app/words/palette.ts";
import { squareOf } from "../../game/board/square.ts";
import { layOutWithCard } from "./layout.ts";
import type { MapPanes } from "./map-panes.ts";
import type { Pane, PaneSize } from "./pane.ts";
import { fleetLine, paintedLegend } from "./widgets.ts";

export function positionPanes(
  { heading, rules, waters, square: shot, better, why, terms }: ReviewPosition,
  entry: ReviewEntry,
  maps: MapPanes,
  size: PaneSize,
): Pane[] {
  const { layout, under, card } = layOutWithCard(size, rules);
  const width = card.width - 4;
  const chip = (square: string, background: number, meaning: string): Line => [
    [` ${square} `, { color: COLOR.black, background, bold: true, solid: true }],
    ` ${meaning}`,
  ];
  const chips = [
    chip(`(${shot})`, COLOR.alarm, "the shot"),
    ...(better ? [chip(`>${better}<`, COLOR.cursor, "better")] : []),
  ];
  const lines = paragraphs([
    [...wrapped(heading, width, STYLE.strong), ...flowed(chips, width)],
    wrapped(why, width),
    wrapped(entry.advice, width, STYLE.accent),
    [...wrapped(entry.summary, width), ...termLines(terms, width)],
  ]);
  const below = [
    [[fleetInWords(waters), STYLE.strong] as const],
    fleetLine(waters, under.width - 2),
    ...flowed(paintedLegend(rules.close), under.width - 2),
  ];
  const indented = (line: Line): Line => [" ", ...line];
  const focus = squareOf(better ?? shot);
  return [
    ...maps.draw(layout, [
      {
        ...waters,
        marked: [],
        aimed: [...waters.marked, shot],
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
