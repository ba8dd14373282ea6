import { sum } from "../core/numbers.ts";
import type { Puzzle } from "../odds/puzzle.ts";

/** How each square serves the search for the smallest undetected ship, which is what most of a game's misses go on. */
export interface Pattern {
  /** From 0 to 1: whether the square is on the diagonals that would finish that search in the fewest shots. */
  readonly onLattice: Float64Array;
  /** How much nearer a miss here brings its neighbours to needing no shot of their own. About 1 in open water. */
  readonly relief: Float64Array;
}

export function patternFor(
  { placements, rules, untouched }: Puzzle,
  undetected: Float64Array,
  kind: number,
): Pattern {
  const size = placements.sizes[kind];
  const candidates = untouched.filter(
    (placement) => placements.kind[placement] === kind && undetected[placement] > 0,
  );
  const ways = new Float64Array(placements.cells);
  for (const placement of candidates) placements.addOver(placement, ways, 1);

  const scarcity = ways.map((count) => (count > 0 ? 1 / count : 0));
  const relief = new Float64Array(placements.cells);
  for (const placement of size > 1 ? candidates : [])
    placements.addOver(placement, relief, placements.sumOver(placement, scarcity) / (size - 1));

  // A ship of this size crosses every one of 2 * size lattices: each is every size-th diagonal, rising or falling.
  const { columns } = rules;
  const rising = (cell: number): number => (Math.floor(cell / columns) + (cell % columns)) % size;
  const falling = (cell: number): number =>
    size + ((Math.floor(cell / columns) + (size - 1) * (cell % columns)) % size);
  const shotsLeft = new Array<number>(2 * size).fill(0);
  for (let cell = 0; cell < placements.cells; cell++) {
    if (ways[cell] === 0) continue;
    shotsLeft[rising(cell)]++;
    shotsLeft[falling(cell)]++;
    // A square is no neighbour of itself.
    if (size > 1) relief[cell] -= 1 / (size - 1);
  }
  const fewest = Math.min(...shotsLeft);
  const favour = shotsLeft.map((shots) => Math.exp(fewest - shots));
  const total = sum(favour);
  return { relief, onLattice: ways.map((_, cell) => (favour[rising(cell)] + favour[falling(cell)]) / total) };
}
