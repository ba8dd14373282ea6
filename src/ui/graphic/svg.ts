import type { Viewer } from "../../core/view.ts";
import type { Moment } from "../../replay/timeline.ts";
import { fleetInWords, sceneOf } from "../scene.ts";
import { Narrator } from "../words.ts";
import { BOARD_STYLE, DEFINITIONS, withoutVariables } from "./artwork.ts";
import { boardPicture, hull, MARGIN } from "./board.ts";
import { escaped } from "./markup.ts";

const SQUARE = 36;
const HEADER = 56;
const FOOTER = 44;
const NARROWEST_MAP = 340;

/** One position as a picture. */
export function positionSvg({ event, state }: Moment, viewer: Viewer): string {
  const { rules } = state;
  const pitch = Math.max(NARROWEST_MAP, Math.round((rules.columns + MARGIN + 0.6) * SQUARE));
  const [width, height] = [2 * pitch + 10, HEADER + rules.rows * SQUARE + FOOTER];
  const caption = escaped(`Event ${state.seq}, ${state.phase} phase. ${new Narrator(state).event(event)}`);
  const maps = sceneOf(state, viewer).map(
    (waters, index) => `<g transform="translate(${index * pitch + MARGIN * SQUARE + 8} ${HEADER})">
<text y="-32" font-size="15" font-weight="600">${escaped(`${waters.title}: ${fleetInWords(waters)}`)}</text>
<g transform="scale(${SQUARE})">${boardPicture(
      rules,
      waters.tiles,
      waters.ships.map((ship) => hull(ship)),
      waters.marked,
    )}</g></g>`,
  );
  return withoutVariables(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img">
<style>${BOARD_STYLE}</style>${DEFINITIONS}
<rect width="100%" height="100%" fill="var(--paper)"/>
`).concat(`<title>${caption}</title>
${maps.join("\n")}
<text x="${MARGIN * SQUARE + 8}" y="${height - 16}" font-size="14">${caption}</text>
</svg>
`);
}
