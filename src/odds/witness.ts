import type { Puzzle } from "./puzzle.ts";

/** Squares that a search may moor ships on before it gives up. */
const EFFORT = 6_000;

/**
 * Whether some whole fleet fits the answers and, if a square is given, has a ship on it.
 * True and false are proofs; undefined means that a bounded search found neither.
 */
export function hasFleet(puzzle: Puzzle, cell?: number, effort = EFFORT): boolean | undefined {
  const { berths, waiting, closed } = puzzle;
  const needs = cell === undefined ? puzzle.needs : [[cell], ...puzzle.needs];
  let left = effort;

  /** Tries each choice in turn. One that failed stays closed for the next, so that no fleet is tried twice. */
  const tryEach = (choices: Iterable<number>): boolean => {
    const start = closed.length;
    let found = false;
    for (const berth of choices) {
      left -= berths.sizeOf(berth);
      const mark = closed.length;
      puzzle.moor(berth);
      found = solve();
      puzzle.castOff(berth);
      puzzle.reopen(mark);
      if (found || left < 0) break;
      puzzle.close(berth);
    }
    puzzle.reopen(start);
    return found;
  };

  function* berthsOf(kind: number): Generator<number> {
    const end = 2 * (kind + 1) * berths.cells;
    for (
      let berth = puzzle.open.indexOf(1, 2 * kind * berths.cells);
      berth >= 0 && berth < end;
      berth = puzzle.open.indexOf(1, berth + 1)
    )
      yield berth;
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
    const stranded = waiting.some((count, other) => count > 0 && berthsOf(other).next().done);
    return kind < 0 || (!stranded && tryEach(berthsOf(kind)));
  };

  return solve() || (left < 0 ? undefined : false);
}
