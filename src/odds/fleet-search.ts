import type { Puzzle } from "./puzzle.ts";

/** Squares that a search may place ships on before it gives up. */
const EFFORT = 6_000;

/**
 * Whether some whole fleet fits the answers and, if a square is given, has a ship on it.
 * True and false are proofs; undefined means that a bounded search found neither.
 */
export function hasFleet(puzzle: Puzzle, cell?: number, effort = EFFORT): boolean | undefined {
  const search = new FleetSearch(
    puzzle,
    cell === undefined ? puzzle.needs : [[cell], ...puzzle.needs],
    effort,
  );
  return search.finish() || (search.effort < 0 ? undefined : false);
}

class FleetSearch {
  constructor(
    private readonly puzzle: Puzzle,
    private readonly needs: readonly (readonly number[])[],
    public effort: number,
  ) {}

  /** Meets the need with the fewest choices next. When all are met, places the largest ship that is waiting. */
  finish(): boolean {
    const { puzzle, needs } = this;
    let fewest: number[] | undefined;
    for (let index = 0; index < needs.length && (!fewest || fewest.length > 1); index++) {
      if (puzzle.isMet(needs[index])) continue;
      const choices = puzzle.choicesFor(needs[index]);
      this.effort--;
      if (!fewest || choices.length < fewest.length) fewest = choices;
    }
    if (fewest) return this.tryEach(fewest);
    let largest: readonly number[] | undefined;
    for (let kind = 0; kind < puzzle.waiting.length; kind++) {
      if (puzzle.waiting[kind] === 0) continue;
      if (!puzzle.hasRoomFor(kind)) return false;
      largest ??= puzzle.placements.byKind[kind];
    }
    return !largest || this.tryEach(largest);
  }

  /** Tries each open choice in turn. One that failed stays closed for the next, so that no fleet is tried twice. */
  private tryEach(choices: readonly number[]): boolean {
    const { puzzle } = this;
    const start = puzzle.closed.length;
    let found = false;
    for (let index = 0; index < choices.length; index++) {
      const placement = choices[index];
      if (!puzzle.open[placement]) continue;
      this.effort -= puzzle.placements.sizeOf(placement);
      const mark = puzzle.closed.length;
      puzzle.place(placement);
      found = this.finish();
      puzzle.remove(placement);
      puzzle.reopen(mark);
      if (found || this.effort < 0) break;
      puzzle.close(placement);
    }
    puzzle.reopen(start);
    return found;
  }
}
