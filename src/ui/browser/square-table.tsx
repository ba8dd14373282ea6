/** What lies over a board's picture: its labels, its odds, and a cell for each square that keys and screen readers can reach. */
import type { JSX } from "preact";
import {
  allSquares,
  formatRow,
  formatSquare,
  type Square,
  squareAt,
  squareOf,
} from "../../game/board/square.ts";
import type { Tile } from "../../game/board/tiles.ts";
import { type Drawing, heatOf, type SquareHeat, tileWords } from "../board.ts";
import { NAME_OF } from "./artwork.tsx";
import { memo } from "./memo.ts";
import type { Drawn } from "./picture.tsx";

interface Props extends Drawn, Drawing {
  readonly title: string;
  readonly close: boolean;
  /** The one cell that Tab reaches. */
  readonly cursor: Square;
}

/** What there is to say of a square beyond its tile. */
interface Extra {
  readonly words: string[];
  heat?: Pick<SquareHeat, "level" | "text">;
}

export function SquareTable(props: Props): JSX.Element {
  const { tiles, title, cursor, close } = props;
  const extras = extrasOf(props);
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table whose cells take keys
    <table role="grid" aria-label={title}>
      <Heading columns={tiles[0].length} />
      <tbody>
        {tiles.map((text, row) => (
          <Row
            key={row}
            {...{ row, text, close }}
            extras={JSON.stringify(extras[row])}
            cursor={cursor.row === row ? cursor.column : -1}
          />
        ))}
      </tbody>
    </table>
  );
}

/** For each row, by column. Most squares have none. */
function extrasOf({
  tiles,
  heat,
  dimmed = new Set(),
  marked,
  aimed = [],
  chosen = [],
  better,
}: Props): Record<number, Extra>[] {
  const board = { rows: tiles.length, columns: tiles[0].length };
  const extras = tiles.map((): Record<number, Extra> => ({}));
  const add = ({ row, column }: Square, word: string): Extra => {
    extras[row][column] ??= { words: [] };
    extras[row][column].words.push(word);
    return extras[row][column];
  };
  for (const cell of dimmed) add(squareAt(cell, board), "proved empty");
  const heatAt = heatOf({ tiles, heat }, { width: 4 });
  for (const square of heat ? allSquares(board) : []) {
    const warmth = heatAt(square);
    if (warmth) add(square, `${warmth.text}%`).heat = { level: warmth.level, text: warmth.text };
  }
  for (const name of marked) add(squareOf(name), "latest shot");
  for (const name of chosen) add(squareOf(name), "chosen");
  for (const name of aimed) add(squareOf(name), "aimed at");
  if (better) add(squareOf(better), "the better square");
  return extras;
}

/** Each cell says its own name, so the labels are hidden from screen readers. */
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

interface RowProps {
  readonly row: number;
  readonly text: string;
  readonly close: boolean;
  /** As JSON, so that a row which has not changed is not drawn again. */
  readonly extras: string;
  readonly cursor: number;
}

const Row = memo(({ row, text, close, extras, cursor }: RowProps) => {
  const words = tileWords(close);
  const byColumn: Record<number, Extra | undefined> = JSON.parse(extras);
  return (
    <tr>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: it does not take the focus */}
      <th aria-hidden="true">{formatRow(row)}</th>
      {[...text].map((tile, column) => {
        const [name, extra] = [formatSquare({ row, column }), byColumn[column]];
        return (
          <td
            key={column}
            data-square={name}
            data-heat={extra?.heat?.level}
            aria-label={[name, words[NAME_OF[tile as Tile]], ...(extra?.words ?? [])].join(", ")}
            tabIndex={column === cursor ? 0 : -1}
          >
            {extra?.heat?.text}
          </td>
        );
      })}
    </tr>
  );
});
