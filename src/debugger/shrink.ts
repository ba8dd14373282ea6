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
  const { length } = best;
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
    // A start that gives a longer log than the whole game met the goal only by chance.
    if (start !== moves && ((await attempt(start))?.length ?? 0) > length) continue;
    const found = await withFewerMoves(start, groups, attempt);
    if (found && found.length < best.length) best = found;
  }
  return best;
}

/** Leaves out whole groups, and then ever shorter runs of moves, until no single move can go. */
async function withFewerMoves(
  start: readonly GameEvent[],
  groups: readonly (readonly GameEvent[])[],
  attempt: (moves: readonly GameEvent[]) => Promise<ShortLog | undefined>,
): Promise<ShortLog | undefined> {
  const first = await attempt(start);
  if (!first) return undefined;
  let [moves, best] = [start, first];
  const tryWithout = async (some: readonly GameEvent[]): Promise<void> => {
    const fewer = moves.filter((move) => !some.includes(move));
    const found = fewer.length < moves.length && (await attempt(fewer));
    if (found && found.length <= best.length) [moves, best] = [fewer, found];
  };
  for (const group of groups) await tryWithout(group);
  for (let size = Math.ceil(moves.length / 2); size > 0; ) {
    const before = moves.length;
    for (let end = before; end > 0; end -= size) await tryWithout(moves.slice(Math.max(0, end - size), end));
    if (size > 1) size = Math.ceil(size / 2);
    else if (moves.length === before) break;
  }
  return best;
}
