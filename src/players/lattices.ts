/** Regular patterns of shots that cross every placement of a ship of one size. */
import type { Rules } from "../game/events.ts";

/** Shots lie on every `rowsApart`-th row, `period` columns apart, and each such row is `shift` columns on from the last. */
interface Lattice {
  readonly rowsApart: number;
  readonly period: number;
  readonly shift: number;
}

/** The ways to lay some lattices on a board, numbered. */
export interface Layouts {
  readonly count: number;
  /** For each lattice, by square: the one way of laying it that has a shot there. */
  readonly layouts: readonly Uint16Array[];
}

const MOST_LATTICES = 4;
const found = new Map<string, Layouts>();

/**
 * The layouts of the sparsest lattices that find every ship of this size. Those are every size-th diagonal. Under
 * `close` a shot also tests the squares beside it, and one square in ten finds a cruiser.
 */
export function layoutsFor(size: number, { rows, columns, close }: Rules): Layouts {
  const key = `${size},${rows},${columns},${close}`;
  const known = found.get(key);
  if (known) return known;
  const lattices = sparsest(size, close);
  const offsets = offsetsOf(lattices[0]);
  const layouts = lattices.map((lattice, index) =>
    new Uint16Array(rows * columns).map(
      (_, cell) => index * offsets + offsetAt(lattice, Math.floor(cell / columns), cell % columns),
    ),
  );
  found.set(key, { count: lattices.length * offsets, layouts });
  return found.get(key) as Layouts;
}

function offsetsOf({ rowsApart, period }: Lattice): number {
  return rowsApart * period;
}

function offsetAt({ rowsApart, period, shift }: Lattice, row: number, column: number): number {
  return (row % rowsApart) * period + ((column + (period - shift) * Math.floor(row / rowsApart)) % period);
}

function sparsest(size: number, isClose: boolean): Lattice[] {
  // The squares from which a shot finds a ship that lies along row 1, from column 1.
  const reach: [across: number, along: number][] = [];
  for (let along = 1; along <= size; along++)
    for (const across of isClose ? [0, 1, 2] : [1]) reach.push([across, along]);
  if (isClose) reach.push([1, 0], [1, size + 1]);
  const finds = (lattice: Lattice): boolean =>
    new Set(reach.map(([across, along]) => offsetAt(lattice, across, along))).size === offsetsOf(lattice) &&
    new Set(reach.map(([across, along]) => offsetAt(lattice, along, across))).size === offsetsOf(lattice);

  for (let offsets = reach.length; ; offsets--) {
    const lattices: Lattice[] = [];
    // A ship between two rows of shots must be detected from one of them.
    for (const rowsApart of isClose ? [1, 2, 3] : [1]) {
      const period = offsets / rowsApart;
      for (
        let shift = 0;
        Number.isInteger(period) && shift < period && lattices.length < MOST_LATTICES;
        shift++
      )
        if (finds({ rowsApart, period, shift })) lattices.push({ rowsApart, period, shift });
    }
    if (lattices.length > 0) return lattices;
  }
}
