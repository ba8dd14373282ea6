import { type Line, STYLE, wrapped } from "../line.ts";
import type { Result } from "../result.ts";
import type { Report } from "./game-panel.ts";
import type { Pane, Rect } from "./pane.ts";

/** The end of a game, in the room that the move lists had, so that both fleets stay in sight. */
export function resultCard(result: Result, { messages, review = [] }: Report, room: Rect): Pane {
  const width = room.width - 4;
  const tone = result.isGood ? STYLE.good : STYLE.bad;
  const notes = [...(result.audit ? [result.audit] : []), ...messages];
  const parts: (readonly Line[])[] = [
    wrapped(result.how, width, tone),
    result.scores.flatMap((score) => wrapped(score, width)),
    [
      ...wrapped(result.series, width, STYLE.accent),
      ...notes.flatMap(({ text, style }) => wrapped(text, width, style)),
    ],
  ];
  const spaced = (groups: readonly (readonly Line[])[]): Line[] =>
    groups.filter(({ length }) => length > 0).flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines));
  const lines =
    [spaced([...parts, review]), spaced(parts)].find(({ length }) => length <= room.height - 2) ??
    parts.flat();
  return {
    ...room,
    height: Math.min(room.height, lines.length + 2),
    label: result.title,
    tone,
    lines: lines.map((line) => [" ", ...line]),
  };
}
