import { existsSync } from "node:fs";
import type { Match } from "../../app/matches/match.ts";
import type { PaperGame } from "../../app/paper/paper-game.ts";
import { shareLine } from "../../coach/daily.ts";
import { dueOf } from "../../game/due.ts";
import { shellPath } from "../../ui/text/shell-path.ts";

/** The way back to a game that has been left, unless it has been deleted since. */
export function farewell({ referee, people, path, flags, terms }: Match): string[] {
  const { state } = referee.game;
  if (!existsSync(path)) return [];
  // The full screen takes the line with it, and keeps the mouse from selecting it.
  const line = terms?.daily && shareLine(referee.game.events, terms.daily);
  if (dueOf(state).type === "nothing")
    return [
      `The game is saved. To step through it: battle replay ${shellPath(path)}`,
      ...(line ? ["To share:", line] : []),
    ];
  const toPlace = flags.place && people.some((player) => !state.sides[player].placed);
  return [`The game is saved. To go on: battle resume ${shellPath(path)}${toPlace ? " --place" : ""}`];
}

/** The way back to a game on paper that has been left. */
export function paperFarewell({ live, log }: PaperGame): string {
  const way = live.state.winner ? "To have its shots graded: battle review" : "To go on: battle resume";
  return `The game is saved. ${way} ${shellPath(log.path)}`;
}
