/** The app in a terminal. */

import { existsSync } from "node:fs";
import { toPromise } from "xstate";
import type { Match, PaperGame, SeatFlags } from "../../app/matches/match.ts";
import { TERMINAL_MENUS } from "../../app/menus/terminal-menus.ts";
import type { Navigation } from "../../app/navigation.ts";
import type { Session } from "../../app/scope.ts";
import { createApp } from "../../app/session.ts";
import { verdictOn } from "../../app/words/verdict.ts";
import { Narrator, rulesInWords, rulesTitle } from "../../app/words/words.ts";
import { shareLine } from "../../coach/daily.ts";
import { dueOf } from "../../game/due.ts";
import { Refusal } from "../../game/refusal.ts";
import { findingIn } from "../../log/audit.ts";
import { shellWord } from "../../players/bots/launch.ts";
import { type DisplayFlags, openDisplay } from "../../ui/choose-display.ts";
import { print, warn } from "../../ui/text/output.ts";
import { shellPath } from "../../ui/text/shell-path.ts";
import { NODE } from "./node-platform.ts";

export interface SessionFlags extends SeatFlags, DisplayFlags {}

/** Runs until the person quits. It fails if a network game had cheating or an unrevealed fleet. */
export async function runSession(
  first: Navigation,
  flags: SessionFlags,
  extend = (session: Session): Session => session,
): Promise<void> {
  const isUnattended = first.type === "play" && first.match.people.length === 0;
  const played = isUnattended ? await playUnattended(first.match) : await runApp(first, flags, extend);
  const [finding] = played.flatMap(({ referee }) => findingIn(referee.game.events) ?? []);
  if (finding) throw new Refusal(finding.code, finding.message);
}

async function runApp(
  first: Navigation,
  flags: SessionFlags,
  extend: (session: Session) => Session,
): Promise<Match[]> {
  const display = await openDisplay(flags);
  const { opponent, timeout, place, memory } = flags;
  const lasting = { bot: opponent?.startsWith("exec:") ? opponent : undefined, timeout, place, memory };
  const app = createApp(extend({ platform: NODE, display, menus: TERMINAL_MENUS, flags: lasting }));
  const played = new Set<Match>();
  app.subscribe({
    next: ({ context: { latest } }) => latest?.type === "play" && played.add(latest.match),
    error() {},
  });
  // However the process ends, this comes after the terminal is restored.
  process.on("exit", () => {
    const { latest } = app.getSnapshot().context;
    if (latest)
      warn(...(latest.type === "play" ? exitMessage(latest.match) : [paperExitMessage(latest.paper)]));
  });
  // In line mode Ctrl-C arrives as a signal, and it is a quit like any other.
  process.prependListener("SIGINT", () => process.exit(0));
  app.start().send(first);
  await toPromise(app).finally(display.close);
  (await import("./workers.ts")).stopWorkers();
  const { error } = app.getSnapshot().context;
  if (error) throw error;
  return [...played];
}

/** Plays a network game in which a program has this side. There is no screen, so it prints each exchange. */
async function playUnattended(match: Match): Promise<Match[]> {
  const { game } = match.referee;
  const { rules } = game.state;
  const opening = new Narrator(game.state);
  process.on("exit", () => warn(...exitMessage(match)));
  print(`${opening.name("p1")} against ${opening.name("p2")}, ${rulesTitle(rules)}. ${rulesInWords(rules)}`);
  game.subscribe((event) => {
    const report = new Narrator(game.state).report(event);
    if (report) print(report);
  });
  if (match.notice) warn(match.notice);
  match.start(warn);
  await match.finish().finally(() => match.dismiss());
  if (game.state.winner) print(verdictOn(game.events).text);
  return [match];
}

/** Tells how to resume or replay a game that was left, unless it has been deleted since. */
function exitMessage({ referee, people, path, flags, extras }: Match): string[] {
  const { state } = referee.game;
  if (extras?.club)
    return [
      `The game is at the club: battle join ${shellWord(extras.club.link)}`,
      ...(extras.club.waitingShots().length > 0 ? ["Your shot is not sent yet. That command sends it."] : []),
    ];
  if (!existsSync(path)) return [];
  // The line to share is printed again, because it cannot be selected on the full screen.
  const line = extras?.daily && shareLine(referee.game.events, extras.daily);
  if (dueOf(state).type === "nothing")
    return [
      `The game is saved. To step through it: battle replay ${shellPath(path)}`,
      ...(line ? ["To share:", line] : []),
    ];
  const toPlace = flags.place && people.some((player) => !state.sides[player].placed);
  return [`The game is saved. To go on: battle resume ${shellPath(path)}${toPlace ? " --place" : ""}`];
}

/** Tells how to resume or review a game on paper. */
function paperExitMessage({ live, log }: PaperGame): string {
  const way = live.state.winner ? "To have its shots graded: battle review" : "To go on: battle resume";
  return `The game is saved. ${way} ${shellPath(log.path)}`;
}
