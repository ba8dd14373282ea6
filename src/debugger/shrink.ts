/** Cuts a game down by delta debugging: leave out some moves, and keep the result if it still shows the same thing. */
import type { GameEvent } from "../game/events.ts";
import { Rebuilder } from "./rebuild.ts";

export interface ShortLog {
  readonly text: string;
  /** Its events, and its refused line if it has one. */
  readonly length: number;
}

/** The start of this game that still shows what is wanted, if there is one. */
export type ShrinkGoal = (events: readonly GameEvent[]) => Promise<ShortLog | undefined>;

/** The shortest log that was found, or undefined if not even the whole game meets the goal. */
export async function shrink(events: readonly GameEvent[], goal: ShrinkGoal): Promise<ShortLog | undefined> {
  let best = await goal(events);
  if (!best) return undefined;
  const rebuilder = new Rebuilder(events);
  const tried = new Map<string, ShortLog | undefined>();
  const attempt = async (moves: readonly GameEvent[]): Promise<ShortLog | undefined> => {
    const rebuilt = rebuilder.build(moves);
    const key = JSON.stringify(rebuilt);
    if (!tried.has(key)) tried.set(key, await goal(rebuilt));
    return tried.get(key);
  };
  // One search can end at a long ship or at the player who moves second, so there are several.
  const { moves, groups } = rebuilder;
  for (const start of [[], ...groups, moves]) {
    const found = await withFewerMoves(start, attempt);
    if (found && found.length < best.length) best = found;
  }
  return best;
}

/** Leaves out runs of moves, in ever shorter runs, until no single move can go. */
async function withFewerMoves(
  start: readonly GameEvent[],
  attempt: (moves: readonly GameEvent[]) => Promise<ShortLog | undefined>,
): Promise<ShortLog | undefined> {
  let [moves, best] = [start, await attempt(start)];
  for (let size = Math.ceil(moves.length / 2); best && size > 0; ) {
    const before = moves.length;
    for (let end = moves.length; end > 0; end -= size) {
      const fewer = [...moves.slice(0, Math.max(0, end - size)), ...moves.slice(end)];
      const found = await attempt(fewer);
      if (found && found.length <= best.length) [moves, best] = [fewer, found];
    }
    if (size > 1) size = Math.ceil(size / 2);
    else if (moves.length === before) break;
  }
  return best;
}
