/** What lies over a board's picture: its labels, its odds, and a cell for each square that keys and screen readers can reach. */
import type { JSX } from "preact";
import { allSquares, cellOf, formatRow, formatSquare, type Square } from "../../core/square.ts";
import { TILE, tileAt } from "../../core/tiles.ts";
import { type Drawing, heatOf, tileWords } from "../board.ts";
import { NAME_OF } from "./artwork.tsx";
import { memo } from "./memo.ts";
import type { Drawn } from "./picture.tsx";

interface Props extends Drawn, Drawing {
  readonly title: string;
  readonly close: boolean;
  /** The one cell that Tab reaches. */
  readonly cursor: Square;
}

type Cell = readonly [state: string, heatLevel?: number, heatText?: string];

export function SquareTable(props: Props): JSX.Element {
  const { tiles, title, cursor } = props;
  const columns = tiles[0].length;
  const cells = cellsOf(props);
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table whose cells take keys
    <table role="grid" aria-label={title}>
      <Heading columns={columns} />
      <tbody>
        {tiles.map((_, row) => (
          <Row
            key={row}
            row={row}
            cells={JSON.stringify(cells.slice(row * columns, (row + 1) * columns))}
            cursor={cursor.row === row ? cursor.column : -1}
          />
        ))}
      </tbody>
    </table>
  );
}

function cellsOf({ tiles, heat, close, dimmed, marked, aimed, better }: Props): Cell[] {
  const board = { rows: tiles.length, columns: tiles[0].length };
  const words = tileWords(close);
  const heatAt = heatOf({ tiles, heat }, { width: 3 });
  return allSquares(board).map((square) => {
    const [name, tile, warmth] = [formatSquare(square), tileAt(tiles, square) ?? TILE.water, heatAt(square)];
    const state = [
      words[NAME_OF[tile]],
      dimmed?.has(cellOf(square, board)) && "proved empty",
      warmth && `${warmth.text}%`,
      marked.includes(name) && "latest shot",
      aimed?.includes(name) && "aimed at",
      name === better && "the better square",
    ]
      .filter(Boolean)
      .join(", ");
    return warmth ? [state, warmth.level, warmth.text] : [state];
  });
}

/** Each cell says its own name, so the labels are only for the eye. */
const Heading = memo(({ columns }: { columns: number }) => (
  <thead aria-hidden="true">
    <tr>
      <th />
      {Array.from({ length: columns }, (_, column) => (
        <th key={column}>{column + 1}</th>
      ))}
    </tr>
  </thead>
));

/** Its cells come as text, so that a row which has not changed is not drawn again. */
const Row = memo(({ row, cells, cursor }: { row: number; cells: string; cursor: number }) => (
  <tr>
    {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: it does not take the focus */}
    <th aria-hidden="true">{formatRow(row)}</th>
    {(JSON.parse(cells) as Cell[]).map(([state, level, text], column) => {
      const name = formatSquare({ row, column });
      return (
        <td
          key={column}
          data-square={name}
          data-heat={level}
          aria-label={`${name}, ${state}`}
          tabIndex={column === cursor ? 0 : -1}
        >
          {text}
        </td>
      );
    })}
  </tr>
));
