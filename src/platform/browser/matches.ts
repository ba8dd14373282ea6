/** From what was chosen to a game with its log open. */

import type { FlowEvent } from "../../../machines/flow.ts";
import { finishedMatch, newMatch, resumedMatch } from "../../app/matches/local-match.ts";
import type { Match } from "../../app/matches/match.ts";
import { firstIn } from "../../app/menus/menus.ts";
import { rulesAnswered } from "../../app/menus/own-rules.ts";
import { newPaperGame, type PaperGame, savedPaperGame } from "../../app/paper/paper-game.ts";
import type { Platform } from "../../app/platform.ts";
import type { Person } from "../../coach/people.ts";
import { enemyOf, type GameStarted } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { orThrow, Refusal } from "../../game/refusal.ts";
import { isOnPaper } from "../../game/state.ts";
import { personIn, type SeatChoice } from "../../referee/seating.ts";
import type { Visit } from "./guest.ts";
import type { SavedGames } from "./saved-games.ts";
import { settings } from "./settings.ts";
import { agentNamed, findOdds } from "./workers.ts";

/** It plays on where the log names a bot or a player at another machine. */
const STAND_IN = "density";

export function browserPlatform(games: SavedGames): Platform {
  return {
    createLog: (events) => games.create(events),
    async reopenLog(file) {
      const { events, log } = await games.reopen(file);
      return { events, log, state: fold(events) };
    },
    savedGames: () => games.list(),
    async *savedLogs(isWanted) {
      for (const { file, start, win } of await games.list()) {
        const kept = start && win && isWanted(start) && (await games.read(file).catch(() => undefined));
        if (kept) yield kept.events;
      }
    },
    personNamed: (name) => ({ ...personHere(), name }),
    agent: agentNamed,
    findOdds,
    settings,
  };
}

/** A browser is mostly one person's, so games without a name count as theirs. */
export function personHere(): Person {
  return { name: settings.load().name?.trim() || undefined, claimsUnnamed: true };
}

export function seatsFor(start: Pick<GameStarted, "players">): SeatChoice {
  const { agent } = start.players[enemyOf(personIn(start))];
  return agent === "bot" || agent === "remote" ? { opponent: STAND_IN } : {};
}

export function newGame(
  platform: Platform,
  { kind, answers }: FlowEvent & { type: "new" },
): Promise<Match | PaperGame> {
  const [rules, { name }] = [orThrow(rulesAnswered(answers)), personHere()];
  if (kind === "paper") return newPaperGame(platform, rules, undefined, name);
  const isComputer = kind === "computer";
  const first = isComputer ? firstIn(answers) : "p1";
  const flags = { name, friend: answers.friend?.trim(), place: true, memory: answers.memory !== "no" };
  return newMatch(platform, { rules, first }, isComputer ? answers.opponent : "human", flags);
}

export async function savedGame(
  platform: Platform,
  games: SavedGames,
  file: string,
  visit?: Visit,
): Promise<Match | PaperGame> {
  const { row, events } = await games.read(file);
  if (row.secrets) {
    if (!visit) throw new Refusal("network", "a network game goes on at its host's link: open that again");
    const reopened = await games.reopen(file);
    return visit.rejoin(reopened.log, reopened.events, reopened.row.secrets ?? row.secrets);
  }
  const state = fold(events);
  if (isOnPaper(state)) return savedPaperGame(platform, file);
  return (state.winner ? finishedMatch : resumedMatch)(platform, file, { ...seatsFor(state), place: true });
}
