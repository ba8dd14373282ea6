import type { Puzzle } from "./puzzle.ts";

/** One square in the sweep's order, or the check of a need, which only a ship that meets the need can take. */
export interface Step {
  readonly mayStayEmpty: boolean;
  readonly moves: SweepMove[];
}

/** Putting a ship down at the first of its squares. */
export interface SweepMove {
  readonly placement: number;
  readonly kind: number;
  /** 1 if the ship lies across the sweep, and so reaches into later lines. */
  readonly crossing: number;
  /** Where its words start in `needs` and `takes`. */
  readonly at: number;
}

export interface SweepPlan {
  readonly steps: readonly Step[];
  /** The 32-bit words that the farthest-reaching move needs. */
  readonly words: number;
  /** For each move, the steps that must be untaken and those that it takes, as bits counted from its own step. */
  readonly needs: Int32Array;
  readonly takes: Int32Array;
}

/** Lays a puzzle out as steps, row by row or column by column. Squares that no ship can cover are left out. */
export function planSweep(puzzle: Puzzle, free: readonly number[], byColumns: boolean): SweepPlan {
  const { placements } = puzzle;
  const { steps, stepOf, takenFrom } = stepsFor(puzzle, free, byColumns);
  let reach = 0;
  for (let index = 0; index < free.length; index++) {
    const cells = placements.zoneOf(free[index]);
    for (let part = 0; part < cells.length; part++)
      reach = Math.max(reach, takenFrom[cells[part]][0] - stepOf[cells[0]]);
  }
  const words = 1 + (reach >> 5);
  const needs = new Int32Array(free.length * words);
  const takes = new Int32Array(free.length * words);
  for (let index = 0; index < free.length; index++) {
    const placement = free[index];
    const cells = placements.zoneOf(placement);
    const first = stepOf[cells[0]];
    const at = index * words;
    for (let part = 0; part < cells.length; part++) {
      setBit(needs, at, stepOf[cells[part]] - first);
      const taken = takenFrom[cells[part]];
      for (let each = 0; each < taken.length; each++) setBit(takes, at, taken[each] - first);
    }
    const crossing = cells.length > 1 && placements.isDown(placement) !== byColumns ? 1 : 0;
    steps[first].moves.push({ placement, kind: placements.kind[placement], crossing, at });
  }
  return { steps, words, needs, takes };
}

/** By cell, `stepOf` has its own step, and `takenFrom` has all the steps that a ship on it takes, the last one first. */
function stepsFor(
  { placements, needs, evidence }: Puzzle,
  free: readonly number[],
  byColumns: boolean,
): { steps: Step[]; stepOf: number[]; takenFrom: number[][] } {
  const { cells, board } = placements;
  const rankOf = (cell: number): number =>
    byColumns ? (cell % board.columns) * board.rows + Math.floor(cell / board.columns) : cell;
  const counts = placements.countsOver(free);
  const usable = [...counts.keys()].filter((cell) => counts[cell] > 0);
  // A need is checked just after the last of its squares.
  const order = [
    ...usable.map((cell) => ({ rank: 2 * rankOf(cell), cell, need: [] })),
    ...needs.map((need) => ({ rank: 2 * Math.max(0, ...need.map(rankOf)) + 1, cell: -1, need })),
  ].sort((a, b) => a.rank - b.rank);
  const stepOf = new Array<number>(cells).fill(-1);
  const takenFrom = stepOf.map((): number[] => []);
  for (let step = order.length - 1; step >= 0; step--) {
    const { cell, need } = order[step];
    if (cell >= 0) stepOf[cell] = step;
    const takers = cell >= 0 ? placements.around(cell) : need;
    for (let index = 0; index < takers.length; index++) takenFrom[takers[index]].push(step);
  }
  const steps = order.map(({ cell }) => ({ mayStayEmpty: cell >= 0 && !evidence.hitAt[cell], moves: [] }));
  return { steps, stepOf, takenFrom };
}

/** A negative bit is a step that the sweep has passed. */
function setBit(words: Int32Array, at: number, bit: number): void {
  if (bit >= 0) words[at + (bit >> 5)] |= 1 << bit;
}
