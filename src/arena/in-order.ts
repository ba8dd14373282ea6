import { isSolo } from "../game/turns.ts";
import type { Schedule } from "./schedule.ts";

/**
 * Holds back games that ended ahead of their turn. A sequential test takes them round by round, so that where it
 * stops does not depend on which job was quicker, or on which games were short.
 */
export class InOrder<Game extends { readonly index: number }> {
  private readonly waiting = new Map<number, Game>();
  /** The index that is due next in each series: one for each pairing of duels, and one for all solo games. */
  private readonly due: number[];

  /** Once `isWanted` has said no to a game, it must not say yes. */
  constructor(
    private readonly schedule: Schedule,
    private readonly isWanted: (index: number) => boolean,
  ) {
    this.due = isSolo(schedule.plan.rules) ? [0] : [...schedule.pairings.keys()];
  }

  /** The games whose turn has now come. One that is no longer wanted by then is dropped. */
  *release(game: Game): Generator<Game> {
    const { due, waiting } = this;
    const series = game.index % due.length;
    if (game.index >= due[series]) waiting.set(game.index, game);
    for (; due[series] < this.schedule.length; due[series] += due.length) {
      const next = waiting.get(due[series]);
      waiting.delete(due[series]);
      if (!this.isWanted(due[series])) continue;
      if (!next) return;
      yield next;
    }
  }
}
