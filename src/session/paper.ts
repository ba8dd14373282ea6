/** Games on paper: new or saved, and their sitting at a display. */
import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { FlowEvent } from "../../machines/flow.ts";
import { enemyOf, type GameEvent, PLAYERS, type Rules } from "../core/events.ts";
import { isOnPaper } from "../core/game.ts";
import { orThrow, Refusal } from "../core/refusal.ts";
import { asSolo } from "../core/turns.ts";
import { readBytes } from "../disk/files.ts";
import { LogFile } from "../disk/log-file.ts";
import { newLogPath } from "../disk/saved.ts";
import { decide } from "../engine/decide.ts";
import { LiveGame, opening } from "../engine/live-game.ts";
import { PlayerSeat } from "../engine/player-seat.ts";
import { Referee } from "../engine/referee.ts";
import { forkOf, PERSON } from "../engine/seating.ts";
import { fold } from "../log/fold.ts";
import { parseReading } from "../log/parse.ts";
import type { Display } from "../ui/display.ts";
import { PaperPresenter } from "../ui/paper/presenter.ts";
import { openingSalvo, salvoAfter, salvoNote } from "../ui/paper/salvo.ts";
import { warn } from "../ui/text/output.ts";
import { shellPath } from "../ui/text/shell-path.ts";
import { requireIntact } from "./load.ts";
import { OddsThread } from "./odds-thread.ts";

/** A game on paper with its log open. Taking back its end moves it to a fork. */
export interface PaperGame {
  live: LiveGame;
  file: LogFile;
}

export function newPaperGame(rules: Rules, save?: string): PaperGame {
  const events = opening({
    rules: asSolo(rules),
    players: { p1: PERSON, p2: { ...PERSON, name: "Opponent" } },
    first: "p1",
    ...salvoNote(openingSalvo(rules)),
  });
  // Written with the opening, since only the hidden fleets mark the log as one on paper.
  for (const player of PLAYERS)
    events.push(orThrow(decide(fold(events), { type: "place", player }, events[0].at)).event);
  return inNewLog(events, save);
}

export function isPaperLog(path: string): boolean {
  // A pipe can be read only once, and that is for whoever resumes it.
  return existsSync(path) && statSync(path).isFile() && isOnPaper(parseReading(readBytes(path)).state);
}

/** A finished one opens at its end. */
export function savedPaperGame(path: string): PaperGame {
  const { file, reading } = LogFile.reopen(path);
  try {
    const { events, state, appendable, fault } = requireIntact(path, reading);
    if (!isOnPaper(state)) throw new Refusal("usage", `${path} is not a game on paper`);
    if (appendable) {
      if (fault) file.cutTornLine();
      return { live: new LiveGame(events, file), file };
    }
    const copy = inNewLog(events);
    file.close();
    warn(
      `Only a file of UTF-8 JSON Lines can be appended to, so the game goes on in a copy: ${copy.file.path}`,
    );
    return copy;
  } catch (error) {
    file.close();
    throw error;
  }
}

/** Runs it until the person leaves, and closes its log. Resolves to `quit`, to `replay` with its file, or on Esc to `home`. */
export async function runPaperGame(paper: PaperGame, display: Display, home?: FlowEvent): Promise<FlowEvent> {
  const thread = new OddsThread();
  let greeting: string | undefined;
  try {
    for (;;) {
      const { live, file } = paper;
      const referee = new Referee(live, { p1: { placesByHand: false }, p2: { placesByHand: false } });
      await referee.playOn();
      const { first } = live.state;
      const [shooter, answerer] = [first, enemyOf(first)].map((player) => new PlayerSeat(referee, player));
      const salvo = salvoAfter(live.events[0]).size;
      const presenter = new PaperPresenter({
        shooter,
        answerer,
        salvo,
        thorough: thread.thorough,
        home,
        greeting,
      });
      const [exit] = await Promise.race([
        Promise.all([presenter.left, display.paper(presenter)]),
        // The referee's own writes can fail too.
        live.whenClosed.then(() => [{ type: "quit" } as const]),
      ]);
      if (exit.type !== "reopen") return exit.type === "replay" ? { type: "replay", file: file.path } : exit;
      Object.assign(paper, forkBeforeEnd(paper));
      file.close();
      greeting = `The end is taken back. A finished log stays so, and the game goes on in ${paper.file.path}`;
    }
  } finally {
    thread.stop();
    paper.live.close();
    paper.file.close();
  }
}

/** The way back to a game on paper that has been left. */
export function paperFarewell({ live, file }: PaperGame): string {
  const way = live.state.winner ? "To have its shots graded: battle review" : "To go on: battle resume";
  return `The game is saved. ${way} ${shellPath(file.path)}`;
}

function forkBeforeEnd({ live: { events, state }, file }: PaperGame): PaperGame {
  const lastTurn = events.findLastIndex(
    ({ type }) => type === "turn.started" || type === "shot.undone" || type === "fleet.placed",
  );
  return inNewLog(forkOf(events.slice(0, lastTurn + 1), basename(file.path), state.players));
}

function inNewLog(events: readonly GameEvent[], save?: string): PaperGame {
  const file = LogFile.create(save ?? newLogPath(), events);
  return { live: new LiveGame(events, file), file };
}
