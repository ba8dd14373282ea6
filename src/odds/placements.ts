import { visitZone } from "../game/board/occupancy-grid.ts";
import { type Board, cellOf, squareAt, squareOf } from "../game/board/square.ts";
import type { Gap, Rules, Ship } from "../game/events.ts";
import { placingKey } from "../game/rule-fields.ts";
import { largestFirst } from "../game/rules.ts";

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
  readonly all: Int32Array;
  /** By placement: its kind, its top or left square, and the distance from one of its squares to the next. */
  readonly kind: Uint8Array;
  readonly head: Uint16Array;
  readonly step: Uint8Array;
  private readonly gap: Gap;
  private readonly zones: Record<Gap, number[][]> = { none: [], sides: [], all: [] };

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
    this.sizes = [...new Set(largestFirst(fleet))];
    this.ships = this.sizes.map((size) => fleet.filter((other) => other === size).length);
    this.count = 2 * this.sizes.length * this.cells;
    this.kind = new Uint8Array(this.count);
    this.head = new Uint16Array(this.count).map((_, placement) => placement % this.cells);
    this.step = new Uint8Array(this.count).map((_, placement) =>
      placement % (2 * this.cells) < this.cells ? 1 : columns,
    );
    const all: number[] = [];
    for (const [kind, size] of this.sizes.entries()) {
      const first = 2 * kind * this.cells;
      this.kind.fill(kind, first, first + 2 * this.cells);
      for (let head = 0; head < this.cells; head++)
        if ((head % columns) + size <= columns) all.push(first + head);
      for (let head = 0; size > 1 && head < (rows - size + 1) * columns; head++)
        all.push(first + this.cells + head);
    }
    this.all = Int32Array.from(all);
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

  /** The squares that a ship in this placement covers, in order; with a gap, also those that it keeps others off. */
  zoneOf(placement: number, gap: Gap = "none"): readonly number[] {
    const zones = this.zones[gap];
    if (zones.length === 0) zones.length = this.count;
    zones[placement] ??= this.findZone(placement, gap);
    return zones[placement];
  }

  sumOver(placement: number, values: Float64Array): number {
    const step = this.step[placement];
    let sum = 0;
    for (let cell = this.head[placement], left = this.sizeOf(placement); left > 0; cell += step, left--)
      sum += values[cell];
    return sum;
  }

  sumByKind(values: Float64Array): Float64Array {
    const sums = new Float64Array(this.sizes.length);
    for (let placement = 0; placement < this.count; placement++)
      sums[this.kind[placement]] += values[placement];
    return sums;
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
  around(cell: number): number[] {
    return this.findZone(cell, this.gap, 1);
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
