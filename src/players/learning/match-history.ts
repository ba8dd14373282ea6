import { type Board, cellOf, squareOf } from "../../game/board/square.ts";
import { type Answer, isHit, type SquareName } from "../../game/events.ts";
import { densityOf } from "../../odds/estimate.ts";
import type { Placements } from "../../odds/placements.ts";

/** For each span of memory, the factor by which each game multiplies the weight of earlier ones. */
const SPANS = { ever: 0.999, lately: 0.9, last: 0 };
type Span = keyof typeof SPANS;

/** A sum over the games so far, for each span of memory. */
class FadingSum implements Record<Span, Float64Array> {
  readonly ever: Float64Array;
  readonly lately: Float64Array;
  readonly last: Float64Array;

  constructor(length: number) {
    [this.ever, this.lately, this.last] = [0, 1, 2].map(() => new Float64Array(length));
  }

  add(game: Float64Array): void {
    for (const [span, memory] of Object.entries(SPANS)) {
      const sums = this[span as Span];
      for (let index = 0; index < sums.length; index++) sums[index] = memory * sums[index] + game[index];
    }
  }
}

/** What has happened on each square of both boards, in the games against one opponent. */
export class MatchHistory {
  readonly ourHits: FadingSum;
  readonly ourShots: FadingSum;
  readonly ourEarlyShots: FadingSum;
  readonly theirShips: FadingSum;
  readonly theirEarlyShots: FadingSum;
  readonly ourShips: FadingSum;
  /** By placement, not by square. */
  readonly theirPlacements: FadingSum;
  /** The number of games, faded as the other sums are. */
  readonly games = new FadingSum(1);

  constructor(private readonly placements: Placements) {
    const bySquare = (): FadingSum => new FadingSum(placements.cells);
    this.ourHits = bySquare();
    this.ourShots = bySquare();
    this.ourEarlyShots = bySquare();
    this.theirShips = bySquare();
    this.theirEarlyShots = bySquare();
    this.ourShips = bySquare();
    this.theirPlacements = new FadingSum(placements.count);
  }

  /** `theirs` is the chance that each placement held one of their ships, and `ours` lists the squares of our own. */
  add(
    answers: readonly Answer[],
    incoming: readonly SquareName[],
    theirs: Float64Array,
    ours: readonly SquareName[],
  ): void {
    const { placements } = this;
    const { board, cells } = placements;
    const early = (order: number): number => Math.max(0, 1 - (2 * order) / cells);
    const shots = answers.map(({ square }) => square);
    this.ourHits.add(mapOf(shots, board, (order) => Number(isHit(answers[order]))));
    this.ourShots.add(mapOf(shots, board, () => 1));
    this.ourEarlyShots.add(mapOf(shots, board, early));
    this.theirShips.add(densityOf({ placements }, theirs));
    this.theirEarlyShots.add(mapOf(incoming, board, early));
    this.ourShips.add(mapOf(ours, board, () => 1));
    this.theirPlacements.add(theirs);
    this.games.add(Float64Array.of(1));
  }
}

function mapOf(squares: readonly SquareName[], board: Board, worth: (order: number) => number): Float64Array {
  const map = new Float64Array(board.rows * board.columns);
  for (const [order, name] of squares.entries()) map[cellOf(squareOf(name), board)] = worth(order);
  return map;
}
