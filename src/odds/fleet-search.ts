import type { Puzzle } from "./puzzle.ts";

/** Squares that a search may place ships on before it gives up. */
const EFFORT = 6_000;

/**
 * Whether some whole fleet fits the answers and, if a square is given, has a ship on it.
 * True and false are proofs; undefined means that a bounded search found neither.
 */
export function hasFleet(puzzle: Puzzle, cell?: number, effort = EFFORT): boolean | undefined {
  const { placements, waiting, closed } = puzzle;
  const needs = cell === undefined ? puzzle.needs : [[cell], ...puzzle.needs];
  let left = effort;

  /** Tries each choice in turn. One that failed stays closed for the next, so that no fleet is tried twice. */
  const tryEach = (choices: Iterable<number>): boolean => {
    const start = closed.length;
    let found = false;
    for (const placement of choices) {
      left -= placements.sizeOf(placement);
      const mark = closed.length;
      puzzle.place(placement);
      found = solve();
      puzzle.remove(placement);
      puzzle.reopen(mark);
      if (found || left < 0) break;
      puzzle.close(placement);
    }
    puzzle.reopen(start);
    return found;
  };

  function* placementsOf(kind: number): Generator<number> {
    const end = 2 * (kind + 1) * placements.cells;
    for (
      let placement = puzzle.open.indexOf(1, 2 * kind * placements.cells);
      placement >= 0 && placement < end;
      placement = puzzle.open.indexOf(1, placement + 1)
    )
      yield placement;
  }

  const solve = (): boolean => {
    let fewest: number[] | undefined;
    for (const need of needs) {
      if (puzzle.isMet(need)) continue;
      const choices = puzzle.choicesFor(need);
      left--;
      if (!fewest || choices.length < fewest.length) fewest = choices;
      if (fewest.length <= 1) break;
    }
    if (fewest) return tryEach(fewest);
    const kind = waiting.findIndex((count) => count > 0);
    const hasNoRoom = waiting.some((count, other) => count > 0 && placementsOf(other).next().done);
    return kind < 0 || (!hasNoRoom && tryEach(placementsOf(kind)));
  };

  return solve() || (left < 0 ? undefined : false);
}
