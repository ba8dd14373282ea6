/** Games on paper: new or saved, and their sitting at a display. */

import { enemyOf, type GameEvent, type GameStarted, PLAYERS, type Rules } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { Refusal } from "../../game/refusal.ts";
import { isOnPaper } from "../../game/state.ts";
import { asSolo } from "../../game/turns.ts";
import { firstSalvoSize } from "../../paper/salvo.ts";
import { forkOf } from "../../referee/fork.ts";
import { eventFor, LiveGame, opening } from "../../referee/live-game.ts";
import type { OpenLog } from "../../referee/open-log.ts";
import { PlayerSeat } from "../../referee/player-seat.ts";
import { Referee } from "../../referee/referee.ts";
import { personNamed } from "../../referee/seating.ts";
import type { OldDisplay } from "../display.ts";
import type { Navigation } from "../navigation.ts";
import { copyNotice, fileName, type Platform } from "../platform.ts";
import { PaperPresenter } from "./presenter.ts";

/** A game on paper with its log open. Taking back its end moves it to a fork. */
export interface PaperGame {
  live: LiveGame;
  log: OpenLog;
  /** What the person should know about where the game goes on. */
  greeting?: string;
}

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

/** A finished one opens at its end. */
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

/** Runs it until the person leaves, and closes its log. Resolves to `quit`, to `replay` with its file, or on Esc to `home`. */
export async function runPaperGame(
  platform: Platform,
  paper: PaperGame,
  display: Pick<OldDisplay, "paper">,
): Promise<Navigation> {
  try {
    for (;;) {
      const { live, log, greeting } = paper;
      const referee = new Referee(live, { p1: { placesByHand: false }, p2: { placesByHand: false } });
      await referee.playOn();
      const { first } = live.state;
      const [shooter, answerer] = [first, enemyOf(first)].map((player) => new PlayerSeat(referee, player));
      const salvo = (live.events[0] as GameStarted).salvoSize ?? 1;
      const presenter = new PaperPresenter({
        shooter,
        answerer,
        salvo,
        findOdds: platform.findOdds,
        greeting,
      });
      const [exit] = await Promise.race([
        Promise.all([presenter.left, display.paper(presenter)]),
        // The referee's own writes can fail too.
        live.whenClosed.then(() => [{ type: "quit" } as const]),
      ]);
      if (exit.type !== "reopen")
        return exit.type === "replay" ? { type: "replay", file: log.path } : { type: exit.type };
      Object.assign(paper, await forkBeforeEnd(platform, paper));
      log.close();
      paper.greeting = `The end is taken back. A finished log stays so, and the game goes on in ${paper.log.path}`;
    }
  } finally {
    paper.live.close();
    paper.log.close();
  }
}

function forkBeforeEnd(platform: Platform, { live: { events, state }, log }: PaperGame): Promise<PaperGame> {
  const lastTurn = events.findLastIndex(
    ({ type }) => type === "turn.started" || type === "shot.undone" || type === "fleet.placed",
  );
  return inNewLog(platform, forkOf(events.slice(0, lastTurn + 1), fileName(log.path), state.players));
}

async function inNewLog(platform: Platform, events: readonly GameEvent[], save?: string): Promise<PaperGame> {
  const log = await platform.createLog(events, save);
  return { live: new LiveGame(events, log), log };
}
