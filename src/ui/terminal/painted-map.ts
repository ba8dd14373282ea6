/** The one drawing of a map on the full screen: a sea, and hulls that fill their squares. */

import { type Ink, type Line, type Span, STYLE, type Style } from "../../app/words/line.ts";
import { COLOR } from "../../app/words/palette.ts";
import { cellOf, type Square, squareOf } from "../../game/board/square.ts";
import { isStruck, TILE, type Tile } from "../../game/board/tiles.ts";
import type { Ship, SquareName } from "../../game/events.ts";
import { type Drawing, heatOf } from "../board.ts";
import { centred, type Grid, middleRow, type Scale } from "../grid.ts";
import { FULL_BLOCK, hullShape, JOINS } from "./hull-shape.ts";
import { type HullPart, hullsOf, wreckageAt } from "./hulls.ts";

export interface Painting extends Drawing {
  /** Whose waters these are, which colours the damage. */
  readonly side?: "own" | "enemy";
  /** The ships whose place is known. */
  readonly ships?: readonly Ship[];
  /** Colours that replace a hull's own, by the ship's place in `ships`. */
  readonly hullColors?: readonly (number | undefined)[];
  /** The latest shots. */
  readonly marked?: readonly SquareName[];
  /** Chosen for a salvo that is not yet fired. */
  readonly aimed?: readonly SquareName[];
  /** Cells that the rules prove to be water. */
  readonly dimmed?: ReadonlySet<number>;
  readonly cursor?: Square;
  /** A square whose row and column light up, to catch the eye. */
  readonly flash?: Square;
}

/** All that decides how one square looks. */
interface Look {
  text: string;
  color: number;
  sea: number;
  hull?: number;
  joins: number;
  bold: boolean;
  underline: boolean;
  /** Without colour, a hull or the cursor is inverse. */
  solid: boolean;
}

const pick = (colors: readonly number[], shade = 0): number => colors[shade % colors.length];

/** A struck square or a ship's, as a chip outside the map. */
export function hullStyle(tile: Tile, side: Painting["side"] = "enemy", shade = 0): Style {
  if (tile === TILE.sunk)
    return { color: COLOR.white, background: pick(COLOR[side].sunk, shade), bold: true };
  if (tile !== TILE.hit) return { color: COLOR.black, background: pick(COLOR.hulls, shade) };
  return { color: side === "own" ? COLOR.white : COLOR.black, background: COLOR[side].hit, bold: true };
}

export function paintMap(grid: Grid, painting: Painting, ink: Ink): Line[] {
  const { board, scale } = grid;
  const { tiles, side, cursor, flash } = painting;
  const cells = (names: readonly SquareName[] = []): Set<number> =>
    new Set(names.map((name) => cellOf(squareOf(name), board)));
  const [marked, aimed] = [cells(painting.marked), cells(painting.aimed)];
  const hulls = hullsOf(painting.ships ?? [], board);
  const heatAt = heatOf(painting, scale);
  const roomy = scale.width >= 3;
  const mono = ink === "monochrome";

  function water(square: Square, tile: Tile, cell: number): Look {
    const lit = flash?.row === square.row || flash?.column === square.column;
    const sea = lit ? COLOR.sightLine : COLOR.sea;
    const look = {
      text: tile as string,
      color: COLOR.ripple,
      sea,
      joins: 0,
      bold: false,
      underline: false,
      solid: false,
    };
    if (tile === TILE.close) return { ...look, color: COLOR.close, sea: COLOR.searched, bold: true };
    if (tile === TILE.miss) return { ...look, color: COLOR.splash, sea: lit ? sea : COLOR.searched };
    if (tile !== TILE.water || !painting.dimmed?.has(cell)) return look;
    return { ...look, text: mono && roomy ? `░${tile}░` : tile, color: COLOR.dimRipple, sea: COLOR.searched };
  }

  function addHull(look: Look, tile: Tile, part?: HullPart): void {
    const { color, background, bold } = hullStyle(tile, side, part?.shade);
    const own = part && painting.hullColors?.[part.ship];
    look.color = color as number;
    look.hull = own ?? background;
    look.joins = part?.joins ?? 0;
    look.bold = !!bold || (mono && (own !== undefined || (!roomy && part?.shade === 1)));
    look.solid = roomy || own !== undefined;
    // One row leaves no room for water between two ships, so a line parts them.
    look.underline = mono && roomy && scale.height === 1 && !(look.joins & JOINS.down);
  }

  function lookOf(square: Square): Look {
    const cell = cellOf(square, board);
    const tile = tiles[square.row][square.column] as Tile;
    const look = water(square, tile, cell);
    const heat = heatAt(square);
    if (heat) {
      const { text, color, background, bold } = heat;
      Object.assign(look, { text, color, sea: background, bold, underline: tile === TILE.ship });
    } else if (tile === TILE.ship || isStruck(tile))
      addHull(look, tile, hulls.get(cell) ?? wreckageAt(square, tiles, hulls, board));
    if (marked.has(cell) || aimed.has(cell)) {
      const text = !roomy ? look.text : aimed.has(cell) ? `(${tile})` : `[${tile}]`;
      Object.assign(look, { text, bold: true, underline: !roomy });
      if (side === "own" || aimed.has(cell)) Object.assign(look, { sea: COLOR.alarm });
      if (look.sea === COLOR.alarm && look.hull === undefined) look.color = COLOR.black;
    }
    if (cursor?.row === square.row && cursor.column === square.column) {
      if (roomy && !heat && !aimed.has(cell)) look.text = `>${tile}<`;
      Object.assign(look, { sea: COLOR.cursor, bold: true, solid: true });
      if (look.hull === undefined || !roomy) Object.assign(look, { color: COLOR.black, hull: undefined });
    }
    return look;
  }

  const latest = side === "own" ? painting.marked?.at(-1) : undefined;
  const pointer = cursor
    ? { ...cursor, style: STYLE.accent }
    : latest && { ...squareOf(latest), style: STYLE.bad };
  // A hull, heat, or water of one colour runs on through the gap between two groups of columns.
  const gapBefore = (square: Square): Span => {
    const { hull, joins, sea } = lookOf(square);
    const left = { ...square, column: square.column - 1 };
    const isShared = lookOf(left).sea === sea || (heatAt(left) && heatAt(square) && sea !== COLOR.cursor);
    return [" ", { background: joins & JOINS.left ? hull : isShared ? sea : COLOR.sea }];
  };
  return grid.draw((square) => painted(lookOf(square), scale), pointer || undefined, gapBefore);
}

/** By text, and then by all else as one number. A map has few different looks, and a frame has thousands of squares. */
const PAINTED = new Map<string, Map<number, Line[]>>();

function painted(look: Look, scale: Scale): Line[] {
  const { text, color, sea, hull = 256, joins, bold, underline, solid } = look;
  const colors = (hull << 16) | (sea << 8) | color;
  const form = (scale.width << 7) | (joins << 3) | (bold ? 4 : 0) | (underline ? 2 : 0) | (solid ? 1 : 0);
  const key = form * 2 ** 25 + colors;
  const known = PAINTED.get(text)?.get(key);
  if (known) return known;
  const lines = paint(look, scale);
  PAINTED.set(text, (PAINTED.get(text) ?? new Map()).set(key, lines));
  return lines;
}

function paint({ text, color, sea, hull, joins, bold, underline, solid }: Look, scale: Scale): Line[] {
  const body: Style = { color, background: hull ?? sea, bold, solid };
  const edge: Style = { color: hull, background: sea };
  const shape =
    hull === undefined
      ? new Array<string>(scale.height).fill(FULL_BLOCK.repeat(scale.width))
      : hullShape(scale, joins);
  const writing = centred(text, scale);
  return shape.map((blocks, row) => {
    const holdsText = row === middleRow(scale);
    const style = holdsText && underline ? { ...body, underline } : body;
    const spans: [string, Style][] = [];
    for (const [column, block] of [...blocks].entries()) {
      const character = holdsText ? writing[column] : " ";
      const next: [string, Style] =
        block === FULL_BLOCK || character !== " " ? [character, style] : [block, edge];
      if (spans.at(-1)?.[1] === next[1]) spans[spans.length - 1][0] += next[0];
      else spans.push(next);
    }
    return spans;
  });
}
