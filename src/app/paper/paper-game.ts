/** Opens the log of a game on paper: a new one, a saved one or a fork. */

import { type GameEvent, PLAYERS, type Rules } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { Refusal } from "../../game/refusal.ts";
import { isOnPaper } from "../../game/state.ts";
import { asSolo } from "../../game/turns.ts";
import { firstSalvoSize } from "../../paper/salvo.ts";
import { forkOf } from "../../referee/fork.ts";
import { eventFor, LiveGame, opening } from "../../referee/live-game.ts";
import { personNamed } from "../../referee/seating.ts";
import type { PaperGame } from "../matches/match.ts";
import { copyNotice, fileName, type Platform } from "../platform.ts";

export function newPaperGame(
  platform: Platform,
  rules: Rules,
  save?: string,
  name?: string,
): Promise<PaperGame> {
  const salvoSize = firstSalvoSize(rules);
  const events = opening({
    rules: asSolo(rules),
    players: { p1: personNamed(name), p2: personNamed("Opponent") },
    first: "p1",
    ...(salvoSize > 1 && { salvoSize }),
  });
  // Written with the opening, since only the hidden fleets mark the log as one on paper.
  for (const player of PLAYERS) events.push(eventFor(fold(events), { type: "place", player }, events[0].at));
  return inNewLog(platform, events, save);
}

/** Opens a saved game on paper. A finished one opens at its end. */
export async function savedPaperGame(platform: Platform, path: string): Promise<PaperGame> {
  const { events, state, log } = await platform.reopenLog(path);
  if (!isOnPaper(state)) {
    log?.close();
    throw new Refusal("usage", `${path} is not a game on paper`);
  }
  log?.cutTornLine?.();
  if (log) return { live: new LiveGame(events, log), log };
  const copy = await inNewLog(platform, events);
  return { ...copy, greeting: copyNotice(copy.log.path) };
}

/** A finished log is never changed, so taking back its end goes on in a fork. */
export async function forkBeforeEnd(
  platform: Platform,
  { live: { events, state }, log }: PaperGame,
): Promise<PaperGame> {
  const lastTurn = events.findLastIndex(
    ({ type }) => type === "turn.started" || type === "shot.undone" || type === "fleet.placed",
  );
  const fork = await inNewLog(
    platform,
    forkOf(events.slice(0, lastTurn + 1), fileName(log.path), state.players),
  );
  const greeting = `The end is taken back. A finished log stays so, and the game goes on in ${fork.log.path}`;
  return { ...fork, greeting };
}

async function inNewLog(platform: Platform, events: readonly GameEvent[], save?: string): Promise<PaperGame> {
  const log = await platform.createLog(events, save);
  return { live: new LiveGame(events, log), log };
}
