/** The one drawing of a map as a picture, for the page and for an exported SVG. */
import type { JSX } from "preact";
import type { Waters } from "../../app/maps/scene.ts";
import { squaresOf } from "../../game/board/ship.ts";
import { formatSquare, squareAt, squareOf } from "../../game/board/square.ts";
import { TILE, type Tile, tileAt } from "../../game/board/tiles.ts";
import type { Ship, SquareName } from "../../game/events.ts";
import type { Drawing } from "../board.ts";
import { Hull, type HullLook, hasMark, NAME_OF } from "./artwork.tsx";
import { memo } from "./memo.ts";

export interface Drawn extends Pick<Waters, "tiles" | "ships" | "marked" | "dimmed"> {
  /** For each ship, if it is more than afloat or a wreck. */
  readonly looks?: readonly (HullLook | undefined)[];
  /** Squares in the sights. */
  readonly aimed?: readonly SquareName[];
  /** Squares of a salvo, and shots that have no answer yet. */
  readonly chosen?: readonly SquareName[];
  /** The square that the coach would have chosen. */
  readonly better?: SquareName;
}

const FRAME = "M-.3-.46h.6q.16 0 .16.16v.6q0 .16-.16.16h-.6q-.16 0-.16-.16v-.6q0-.16.16-.16z";
const SIGHTS = "M0-.4a.4.4 0 1 0 .01 0zM0-.52v.24M0 .52v-.24M-.52 0h.24M.52 0h-.24";
/** Sights for a square that holds a figure: only its corners. */
const CORNERS = "M-.5-.24V-.5h.26M.24-.5H.5v.26M.5.24V.5H.24M-.24.5H-.5V.24";
const CHOSEN = "M0-.4.4 0 0 .4-.4 0z";
const TICK = "M.14-.28l.13.14.26-.4";

/** With its top left square at the origin. */
export function Picture({ tiles, ships, marked, dimmed, looks }: Drawn): JSX.Element {
  const board = { rows: tiles.length, columns: tiles[0].length };
  const { rows, columns } = board;
  const lines = [
    ...Array.from({ length: rows - 1 }, (_, row) => `M0 ${row + 1}h${columns}`),
    ...Array.from({ length: columns - 1 }, (_, column) => `M${column + 1} 0v${rows}`),
  ];
  const proven = [...(dimmed ?? [])].map((cell) => squareAt(cell, board));
  const latest = marked.map(squareOf);
  const isWreck = (ship: Ship): boolean => tileAt(tiles, squareOf(ship.square)) === TILE.sunk;
  return (
    <>
      <rect width={columns} height={rows} fill="url(#sea)" />
      <rect width={columns} height={rows} fill="url(#waves)" />
      <path
        d={pathOf(proven.map(({ row, column }) => `M${column} ${row}h1v1h-1z`))}
        fill="#03182e"
        opacity=".45"
      />
      <path d={pathOf(lines)} stroke="#fff" stroke-width=".025" opacity=".2" />
      {ships.map((ship, index) => (
        <PlacedHull
          key={looks ? index : ship.square}
          {...ship}
          look={looks?.[index] ?? (isWreck(ship) ? "wreck" : "afloat")}
          isSinking={isWreck(ship) && squaresOf(ship).some((square) => marked.includes(formatSquare(square)))}
        />
      ))}
      <g class="tiles">
        {tiles.map((text, row) => (
          <Marks
            key={row}
            {...{ text, row }}
            latest={latest.flatMap((square) => (square.row === row ? square.column : [])).join()}
          />
        ))}
      </g>
    </>
  );
}

/** What points at squares. It is drawn over all else, and leaves their middles clear. */
export function Pointers({
  marked,
  aimed = [],
  chosen = [],
  better,
  heat,
}: Drawn & Pick<Drawing, "heat">): JSX.Element {
  const pointer = (kind: string, name: SquareName, color: string, path: string): JSX.Element => (
    <g key={color + name} class={kind} transform={centreOf(name)} fill="none" stroke-linecap="round">
      <path d={path} stroke="#04213d" stroke-width=".16" />
      <path d={path} stroke={color} stroke-width=".08" />
    </g>
  );
  return (
    <>
      {marked.map((name) => pointer("latest", name, "#fff", FRAME))}
      {chosen.map((name) => pointer("sights", name, "#ff9a3c", CHOSEN))}
      {aimed.map((name) => pointer("sights", name, "#ffe066", heat ? CORNERS : SIGHTS))}
      {better && pointer("better", better, "#5dff9d", heat ? FRAME : FRAME + TICK)}
    </>
  );
}

/** An empty attribute is written without its value, which is no XML. */
function pathOf(parts: readonly string[]): string | undefined {
  return parts.join("") || undefined;
}

function centreOf(name: SquareName): string {
  const { row, column } = squareOf(name);
  return `translate(${column + 0.5} ${row + 0.5})`;
}

const PlacedHull = memo(
  ({ size, square, direction, look, isSinking }: Ship & { look: HullLook; isSinking: boolean }) => {
    const { row, column } = squareOf(square);
    const place =
      direction === "horizontal"
        ? `translate(${column} ${row})`
        : `translate(${column + 1} ${row}) rotate(90)`;
    return (
      <g class={`hull ${look}`} transform={place}>
        <g class={isSinking ? "sinking" : undefined}>
          <Hull {...{ size, look }} />
        </g>
      </g>
    );
  },
);

/** A row's answers. Those in the `latest` columns move, as they appear. */
const Marks = memo(({ text, row, latest }: { text: string; row: number; latest: string }) => (
  <>
    {[...text].map((tile, column) => {
      const name = NAME_OF[tile as Tile];
      const moves = latest.split(",").includes(String(column));
      return (
        hasMark(name) && (
          <g key={`${column}${name}`} transform={`translate(${column + 0.5} ${row + 0.5})`}>
            {moves && <circle class={`ring ${name}`} r=".5" fill="none" />}
            <use href={`#${name}`} class={moves ? `landing ${name}` : undefined} />
          </g>
        )
      );
    })}
  </>
));
