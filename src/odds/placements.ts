import { visitZone } from "../game/board/occupancy-grid.ts";
import { type Board, cellOf, squareAt, squareOf } from "../game/board/square.ts";
import type { Gap, Rules, Ship } from "../game/events.ts";
import { placingKey } from "../game/rule-fields.ts";
import { largestFirst } from "../game/rules.ts";

type ByGap = Record<Gap, number[][]>;

/**
 * Every way in which a ship could lie on a board, numbered so that facts about them fit flat arrays.
 * A kind is one size of ship; a lane is a kind in one direction; a placement is `lane * cells + head`.
 */
export class Placements {
  private static latest?: { readonly key: string; readonly placements: Placements };
  readonly board: Board;
  readonly cells: number;
  readonly count: number;
  /** By kind, largest first. */
  readonly sizes: readonly number[];
  /** How many ships there are of each kind. */
  readonly ships: readonly number[];
  /** The placements that lie on the board. */
  readonly all: readonly number[];
  readonly byKind: readonly (readonly number[])[];
  /** By placement: its kind, its top or left square, and the distance from one of its squares to the next. */
  readonly kind: Uint8Array;
  readonly head: Uint16Array;
  readonly step: Uint8Array;
  private readonly gap: Gap;
  /** Each is worked out when it is first asked for. */
  private readonly zones: ByGap;
  private readonly linkedZones: ByGap;
  private readonly surroundings: number[][];
  private readonly covering: number[][];

  /** Shot after shot and game after game ask for the same board, so the latest is kept. */
  static of(rules: Rules): Placements {
    const key = placingKey(rules);
    if (Placements.latest?.key !== key) Placements.latest = { key, placements: new Placements(rules) };
    return Placements.latest.placements;
  }

  private constructor({ rows, columns, gap, fleet }: Rules) {
    this.board = { rows, columns };
    this.gap = gap;
    this.cells = rows * columns;
    this.surroundings = new Array(this.cells);
    this.covering = new Array(this.cells);
    this.sizes = [...new Set(largestFirst(fleet))];
    this.ships = this.sizes.map((size) => fleet.filter((other) => other === size).length);
    this.count = 2 * this.sizes.length * this.cells;
    const blank = (): number[][] => new Array(this.count);
    this.zones = { none: blank(), sides: blank(), all: blank() };
    this.linkedZones = { none: blank(), sides: blank(), all: blank() };
    this.kind = new Uint8Array(this.count);
    this.head = new Uint16Array(this.count).map((_, placement) => placement % this.cells);
    this.step = new Uint8Array(this.count).map((_, placement) =>
      placement % (2 * this.cells) < this.cells ? 1 : columns,
    );
    this.byKind = this.sizes.map((size, kind) => {
      const first = 2 * kind * this.cells;
      const found: number[] = [];
      this.kind.fill(kind, first, first + 2 * this.cells);
      for (let head = 0; head < this.cells; head++)
        if ((head % columns) + size <= columns) found.push(first + head);
      for (let head = 0; size > 1 && head < (rows - size + 1) * columns; head++)
        found.push(first + this.cells + head);
      return found;
    });
    this.all = this.byKind.flat();
  }

  /** The placement in which a ship of the fleet lies. */
  numberOf({ size, square, direction }: Ship): number {
    const lane = 2 * this.sizes.indexOf(size) + Number(size > 1 && direction === "vertical");
    return lane * this.cells + cellOf(squareOf(square), this.board);
  }

  sizeOf(placement: number): number {
    return this.sizes[this.kind[placement]];
  }

  isDown(placement: number): boolean {
    return this.step[placement] > 1;
  }

  /** On a square board, the same placement with rows and columns swapped. */
  mirrorOf(placement: number): number {
    const { row, column } = squareAt(this.head[placement], this.board);
    const lane = Math.floor(placement / this.cells) ^ Number(this.sizeOf(placement) > 1);
    return lane * this.cells + cellOf({ row: column, column: row }, this.board);
  }

  /** The squares that a ship in this placement covers, in order; with a gap, also those that it keeps others off. */
  zoneOf(placement: number, gap: Gap = "none"): readonly number[] {
    const zones = byGap(this.zones, gap);
    zones[placement] ??= this.findZone(placement, gap);
    return zones[placement];
  }

  /** A zone's squares, and its links: `cells` more than a square for that to its right, and twice that for below. */
  squaresAndLinks(placement: number, gap: Gap): readonly number[] {
    const linked = byGap(this.linkedZones, gap);
    linked[placement] ??= this.withLinks(this.zoneOf(placement, gap));
    return linked[placement];
  }

  sumOver(placement: number, values: Float64Array): number {
    const step = this.step[placement];
    let sum = 0;
    for (let cell = this.head[placement], left = this.sizeOf(placement); left > 0; cell += step, left--)
      sum += values[cell];
    return sum;
  }

  /** Sums the values of some placements. */
  sumByKind(values: Float64Array, some: readonly number[] = this.all): Float64Array {
    const sums = new Float64Array(this.sizes.length);
    for (let index = 0; index < some.length; index++) sums[this.kind[some[index]]] += values[some[index]];
    return sums;
  }

  /** Adds each placement's amount to its squares. */
  addAll(amounts: Float64Array, values: Float64Array): void {
    for (let placement = 0; placement < amounts.length; placement++)
      if (amounts[placement] > 0) this.addOver(placement, values, amounts[placement]);
  }

  addOver(placement: number, values: Float64Array, amount: number): void {
    const step = this.step[placement];
    for (let cell = this.head[placement], left = this.sizeOf(placement); left > 0; cell += step, left--)
      values[cell] += amount;
  }

  covers(placement: number, cell: number): boolean {
    const steps = (cell - this.head[placement]) / this.step[placement];
    return Number.isInteger(steps) && steps >= 0 && steps < this.sizeOf(placement);
  }

  /** The squares that a ship in this placement covers or, by the rules' gap, keeps others off. */
  claimedBy(placement: number): readonly number[] {
    return this.zoneOf(placement, this.gap);
  }

  /** The squares that a ship on this one keeps others off. */
  around(cell: number): readonly number[] {
    this.surroundings[cell] ??= this.findZone(cell, this.gap, 1);
    return this.surroundings[cell];
  }

  /** The placements that cover a square. */
  over(cell: number): readonly number[] {
    return this.covering[cell] ?? this.findOver(cell);
  }

  /** By cell: how many of some placements cover it. */
  countsOver(some: readonly number[]): Float64Array {
    const counts = new Float64Array(this.cells);
    for (let index = 0; index < some.length; index++) this.addOver(some[index], counts, 1);
    return counts;
  }

  private findOver(cell: number): number[] {
    const { rows, columns } = this.board;
    const { row, column } = squareAt(cell, this.board);
    const found: number[] = [];
    for (let lane = 2 * this.sizes.length - 1; lane >= 0; lane--) {
      const size = this.sizes[lane >> 1];
      if (lane & 1 && size === 1) continue;
      const [at, length, step] = lane & 1 ? [row, rows, columns] : [column, columns, 1];
      for (let start = Math.max(0, at - size + 1); start <= Math.min(at, length - size); start++)
        found.push(lane * this.cells + cell - (at - start) * step);
    }
    this.covering[cell] = found;
    return found;
  }

  private withLinks(zone: readonly number[]): number[] {
    const parts = zone.slice();
    for (const cell of zone) {
      if (zone.includes(cell + 1)) parts.push(this.cells + cell);
      if (zone.includes(cell + this.board.columns)) parts.push(2 * this.cells + cell);
    }
    return parts;
  }

  private findZone(placement: number, gap: Gap, size = this.sizeOf(placement)): number[] {
    const zone: number[] = [];
    const { row, column } = squareAt(this.head[placement], this.board);
    visitZone({ size, row, column, down: this.isDown(placement) }, this.board, gap, (cell) =>
      zone.push(cell),
    );
    return zone;
  }
}

/** Far quicker than `lists[gap]`, whose key varies. */
function byGap(lists: ByGap, gap: Gap): number[][] {
  return gap === "none" ? lists.none : gap === "sides" ? lists.sides : lists.all;
}
