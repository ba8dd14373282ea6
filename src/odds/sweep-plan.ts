import type { Puzzle } from "./puzzle.ts";

/** Putting a ship down at the first of its squares. */
export interface Move {
  readonly placement: number;
  readonly kind: number;
  /** 1 if the ship lies across the sweep, and so reaches into later lines. */
  readonly crossing: number;
  /** The steps that must be untaken, and those that it takes, as bits counted from its own step. */
  readonly needs: Int32Array;
  readonly takes: Int32Array;
}

/** One square in the sweep's order, or the check that a `?` has a ship beside it, which only a move can take. */
export interface Step {
  readonly mayStayEmpty: boolean;
  readonly moves: Move[];
}

export interface SweepPlan {
  readonly steps: readonly Step[];
  /** The 32-bit words that the farthest-reaching move needs. */
  readonly words: number;
}

/** Lays a puzzle out as steps, row by row or column by column. Squares that no ship can cover are left out. */
export function planSweep(puzzle: Puzzle, byColumns: boolean): SweepPlan {
  const { placements, needs } = puzzle;
  const { rows, columns } = placements.board;
  const free = [...placements.all].filter((placement) => puzzle.isFree(placement));
  const usable = new Set(free.flatMap((placement) => placements.zoneOf(placement)));
  const rank = (cell: number): number =>
    byColumns ? (cell % columns) * rows + Math.floor(cell / columns) : cell;
  const order = [
    ...[...usable].map((cell) => ({ at: rank(cell), cell, need: undefined })),
    ...needs.map((need) => ({ at: Math.max(-1, ...need.map(rank)) + 0.5, cell: -1, need })),
  ].sort((a, b) => a.at - b.at);

  const stepOf = new Map(order.map(({ cell }, step) => [cell, step]));
  const checksOn = new Map<number, number[]>();
  for (const [step, { need }] of order.entries())
    for (const cell of need ?? []) checksOn.set(cell, [...(checksOn.get(cell) ?? []), step]);

  const reaches = free.map((placement) => {
    const own = placements.zoneOf(placement).map((cell) => stepOf.get(cell) as number);
    const near = placements.claimedBy(placement).map((cell) => stepOf.get(cell) ?? -1);
    const checks = placements.zoneOf(placement).flatMap((cell) => checksOn.get(cell) ?? []);
    const ahead = (steps: number[]): number[] =>
      steps.filter((step) => step >= own[0]).map((step) => step - own[0]);
    return { placement, first: own[0], own: ahead(own), taken: ahead([...near, ...checks]) };
  });
  const words = 1 + (reaches.reduce((most, { taken }) => Math.max(most, ...taken), 0) >> 5);
  const bits = (offsets: number[]): Int32Array => {
    const mask = new Int32Array(words);
    for (const offset of offsets) mask[offset >> 5] |= 1 << offset;
    return mask;
  };

  const steps = order.map(
    ({ cell }): Step => ({ mayStayEmpty: cell >= 0 && puzzle.evidence.hitAt[cell] === 0, moves: [] }),
  );
  for (const { placement, first, own, taken } of reaches) {
    const crossing = own.length > 1 && placements.isDown(placement) !== byColumns ? 1 : 0;
    steps[first].moves.push({
      placement,
      kind: placements.kind[placement],
      crossing,
      needs: bits(own),
      takes: bits(taken),
    });
  }
  return { steps, words };
}
