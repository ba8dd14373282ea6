/** One square's part of a hull, in block characters, each of which is two by two dots. */
import { middleRow, type Scale } from "../grid.ts";

/** The sides on which the ship goes on into the next square. */
export const JOINS = { left: 1, right: 2, up: 4, down: 8 } as const;

/** By the dots that are set: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
export const FULL_BLOCK = "█";

/** A row of characters for each row of the square. The one that holds the tile is always full. */
export function hullShape(scale: Scale, joins: number): string[] {
  const { width, height } = scale;
  // The water that is left around a hull, in dots, is what tells touching ships apart.
  const side = width >= 7 ? 2 : width >= 3 ? 1 : 0;
  // In an even width the tile stands right of the middle, so all the water goes on the left.
  const [leftGap, rightGap] = width % 2 === 0 ? [width / 2, 0] : [side, side];
  const left = joins & JOINS.left ? Number.NEGATIVE_INFINITY : leftGap;
  const right = joins & JOINS.right ? Number.POSITIVE_INFINITY : 2 * width - 1 - rightGap;
  const top = joins & JOINS.up ? Number.NEGATIVE_INFINITY : middleRow(scale);
  const bottom = joins & JOINS.down ? Number.POSITIVE_INFINITY : 2 * height - (height > 1 ? 2 : 1);
  const isSet = (x: number, y: number): boolean => {
    const rounding = height > 1 && (y === top || y === bottom) ? rightGap : 0;
    return y >= top && y <= bottom && x >= left + rounding && x <= right - rounding;
  };
  const block = (column: number, row: number): string =>
    BLOCKS[
      [0, 1, 2, 3].reduce(
        (dots, dot) => dots | (isSet(2 * column + (dot & 1), 2 * row + (dot >> 1)) ? 1 << dot : 0),
        0,
      )
    ];
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => block(column, row)).join(""),
  );
}
