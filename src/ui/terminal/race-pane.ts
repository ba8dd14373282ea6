import type { DailyRace, Lane } from "../../app/play/daily.ts";
import { type Line, type Span, STYLE, spread, wrapped } from "../../app/words/line.ts";
import { TILE } from "../../game/board/tiles.ts";
import type { Pane, Rect } from "./pane.ts";

const MARKS: Readonly<Partial<Record<string, Span>>> = {
  miss: [TILE.miss.toLowerCase(), STYLE.faint],
  hit: [TILE.hit, STYLE.good],
  sunk: [TILE.sunk, STYLE.good],
};
const TO_COME: Span = ["·", STYLE.faint];

/** The daily game's two lanes, a mark for each shot. */
export function racePane({ title, lanes, standing }: DailyRace, room: Rect): Pane {
  const width = Math.max(1, room.width - 4);
  const gap = width >= 40 ? " " : "";
  const across = Math.max(10, 10 * Math.floor(width / (1 + gap.length) / 10));
  const laneLines = ({ name, score, results }: Lane): Line[] => [
    spread([[name, STYLE.strong]], [score], width),
    ...Array.from({ length: Math.max(1, Math.ceil(results.length / across)) }, (_, row) =>
      results
        .slice(row * across, (row + 1) * across)
        .flatMap((result) => [MARKS[result ?? ""] ?? TO_COME, gap]),
    ),
  ];
  const parts = [...lanes.map(laneLines), wrapped(standing, width)];
  const spaced = parts.flatMap((part, index): Line[] => (index > 0 ? [[], ...part] : part));
  const lines = spaced.length <= room.height - 2 ? spaced : parts.flat();
  return { ...room, label: title, lines: lines.map((line) => [" ", ...line]) };
}
