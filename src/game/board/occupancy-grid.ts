import type { Rules, Ship } from "../events.ts";
import type { RandomSource } from "../random-source.ts";
import { shipAt, squaresOf, tooNear } from "./ship.ts";
import type { Board } from "./square.ts";

/** Where a ship lies, as numbers: faster than a `Ship` when millions of fleets are drawn. */
export interface Placement {
  readonly size: number;
  readonly row: number;
  readonly column: number;
  readonly down: boolean;
}

export function shipIn({ size, row, column, down }: Placement): Ship {
  return shipAt(size, { row, column }, down ? "vertical" : "horizontal");
}

export function placementOf(ship: Ship): Placement {
  const [head, next] = squaresOf(ship);
  return { size: ship.size, ...head, down: next?.column === head.column };
}

/** Visits, in reading order, the cells that a ship covers and those that the gap rule keeps empty. */
export function visitZone(
  { size, row, column, down }: Placement,
  { rows, columns }: Board,
  gap: Rules["gap"],
  visit: (cell: number) => void,
): void {
  const reach = tooNear(0, 1, gap) ? 1 : 0;
  const cornerReach = tooNear(1, 1, gap) ? 1 : 0;
  const bottom = down ? row + size - 1 : row;
  const right = down ? column : column + size - 1;
  for (let r = Math.max(0, row - reach); r <= Math.min(rows - 1, bottom + reach); r++) {
    const beyond = r < row || r > bottom ? cornerReach : reach;
    const last = Math.min(columns - 1, right + beyond);
    for (let c = Math.max(0, column - beyond); c <= last; c++) visit(r * columns + c);
  }
}

/** A board on which ships are placed and removed during the search for a fleet. */
export class OccupancyGrid {
  /** For each square, how many placed ships block it. */
  private readonly claims: Uint8Array;
  /** The number of squares that no ship blocks. */
  room: number;

  constructor(readonly rules: Rules) {
    this.room = rules.rows * rules.columns;
    this.claims = new Uint8Array(this.room);
  }

  /** Any placement on the board, free or not, all equally likely. */
  anyPlacement(size: number, random: RandomSource): Placement {
    const { rows, columns } = this.rules;
    const width = Math.max(0, columns - size + 1);
    const across = rows * width;
    const index = random.below(across + (size > 1 ? Math.max(0, rows - size + 1) * columns : 0));
    return index < across
      ? { size, row: Math.floor(index / width), column: index % width, down: false }
      : { size, row: Math.floor((index - across) / columns), column: (index - across) % columns, down: true };
  }

  isClaimed(cell: number): boolean {
    return this.claims[cell] > 0;
  }

  isFree({ size, row, column, down }: Placement): boolean {
    const { rows, columns } = this.rules;
    if (down ? row + size > rows : column + size > columns) return false;
    for (let step = 0; step < size; step++) {
      if (this.isClaimed(row * columns + column + step * (down ? columns : 1))) return false;
    }
    return true;
  }

  place(placement: Placement): void {
    this.claim(placement, 1);
  }

  remove(placement: Placement): void {
    this.claim(placement, -1);
  }

  private claim(placement: Placement, change: 1 | -1): void {
    const { claims, rules } = this;
    visitZone(placement, rules, rules.gap, (cell) => {
      const before = claims[cell];
      claims[cell] = before + change;
      if (before === 0 || before + change === 0) this.room -= change;
    });
  }
}
