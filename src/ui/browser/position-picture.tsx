import { renderToString } from "preact-render-to-string";
import { fleetInWords, sceneOf } from "../../app/maps/scene.ts";
import { Narrator } from "../../app/words/words.ts";
import type { ReplayStep } from "../../debugger/timeline.ts";
import { formatRow } from "../../game/board/square.ts";
import { sanitize } from "../../game/text.ts";
import type { Viewer } from "../../game/view.ts";
import { Definitions } from "./artwork.tsx";
import { Picture, Pointers } from "./picture.tsx";

const SQUARE = 36;
const MARGIN = 40;
const HEADER = 56;
const FOOTER = 44;
const NARROWEST_MAP = 340;

/** XML has no place for the last two characters of the first plane. */
const asText = (text: string): string => sanitize(text).replace(/[\ufffe\uffff]/g, "\ufffd");

/** One position as an SVG file. */
export function positionSvg({ event, state }: ReplayStep, viewer: Viewer): string {
  const { rows, columns } = state.rules;
  const pitch = Math.max(NARROWEST_MAP, columns * SQUARE + MARGIN + 14);
  const [width, height] = [2 * pitch + 10, HEADER + rows * SQUARE + FOOTER];
  const caption = asText(`Event ${state.seq}, ${state.phase} phase. ${new Narrator(state).event(event)}`);
  const labels = [
    ...Array.from({ length: columns }, (_, column) => [(column + 0.5) * SQUARE, -8, column + 1]),
    ...Array.from({ length: rows }, (_, row) => [-16, (row + 0.65) * SQUARE, formatRow(row)]),
  ];
  return `${renderToString(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      {...{ width, height }}
      role="img"
      font-family="system-ui, sans-serif"
      font-size="15"
      fill="#17222e"
    >
      <title>{caption}</title>
      <Definitions />
      <rect width="100%" height="100%" fill="#f6f8fb" />
      {sceneOf(state, viewer).map((waters, index) => (
        <g key={waters.owner} transform={`translate(${index * pitch + MARGIN} ${HEADER})`}>
          <text y="-32" font-weight="600">
            {asText(`${waters.title}: ${fleetInWords(waters)}`)}
          </text>
          <g fill="#5b6b7b" text-anchor="middle">
            {labels.map(([x, y, label]) => (
              <text key={label} {...{ x, y }}>
                {label}
              </text>
            ))}
          </g>
          <g transform={`scale(${SQUARE})`}>
            <Picture {...waters} />
            <Pointers {...waters} />
          </g>
        </g>
      ))}
      <text x={MARGIN} y={height - 16} font-size="14">
        {caption}
      </text>
    </svg>,
  )}\n`;
}
