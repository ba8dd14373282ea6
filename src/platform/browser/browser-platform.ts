import { finishedMatch, resumedMatch } from "../../app/matches/local-match.ts";
import type { Match, PaperGame } from "../../app/matches/match.ts";
import { savedPaperGame } from "../../app/paper/paper-game.ts";
import type { Platform } from "../../app/platform.ts";
import { hasSeatIn, type Person } from "../../coach/people.ts";
import { enemyOf, type GameStarted, startOf } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { Refusal } from "../../game/refusal.ts";
import { isOnPaper } from "../../game/state.ts";
import { resumes } from "../../referee/saved-game.ts";
import { personIn, type SeatChoice } from "../../referee/seating.ts";
import { type Place, readPlace } from "./address.ts";
import { browserCoach } from "./coach.ts";
import { downloadSaved } from "./files.ts";
import type { GuestSession } from "./guest.ts";
import { openSaved } from "./open-replay.ts";
import type { SavedGames } from "./saved-games.ts";
import { settings } from "./settings.ts";
import { agentNamed, findOdds, prepareReview, reviewer } from "./workers.ts";

/** It plays on where the log names a bot or a player at another machine. */
const STAND_IN = "density";

export function browserPlatform(
  games: SavedGames,
  goTo: (place: Place) => void,
  guest?: GuestSession,
): Platform {
  const platform: Platform = {
    createLog: (events) => games.create(events),
    async reopenLog(file) {
      const { events, log } = await games.reopen(file);
      return { events, log, state: fold(events) };
    },
    savedGames: () => games.list(),
    async gameToContinue(person, left) {
      const rows = (await games.list()).filter((row) => resumes(row) && !row.win);
      if (rows.some(({ file }) => file === left?.file)) return left;
      return rows.find(({ start, untouched }) => start && !untouched && hasSeatIn(start, person));
    },
    savedEvents: async (file) => (await games.read(file).catch(() => undefined))?.events,
    deleteGame: (file) => games.remove(file),
    downloadGame: (file) => downloadSaved(games, file),
    async *savedLogs(isWanted) {
      for (const { file, start, win } of await games.list()) {
        const kept = start && win && isWanted(start) && (await games.read(file).catch(() => undefined));
        if (kept) yield kept.events;
      }
    },
    person: personHere,
    agent: agentNamed,
    findOdds,
    settings,
    drafts: settings,
    review: reviewer,
    prepareReview,
    coach: () => browserCoach(games),
    resume: (file) => savedGame(platform, games, file, guest),
    async openReplay(file, _, signal) {
      const kept = await games.read(file);
      signal.throwIfAborted();
      if (readPlace().replay !== file) goTo({ replay: file, at: String(kept.events.length - 1) });
      return openSaved(kept, seatsFor(startOf(kept.events)));
    },
    connect: (request) =>
      guest?.join(request) ?? Promise.reject(new Refusal("network", "only a host's own page can join it")),
    staysOpen: true,
  };
  return platform;
}

/** A browser is mostly one person's, so games without a name count as theirs. */
export function personHere(name = settings.load().name): Person {
  return { name: name?.trim() || undefined, claimsUnnamed: true };
}

export function seatsFor(start: Pick<GameStarted, "players">): SeatChoice {
  const { agent } = start.players[enemyOf(personIn(start))];
  return agent === "bot" || agent === "remote" ? { opponent: STAND_IN } : {};
}

async function savedGame(
  platform: Platform,
  games: SavedGames,
  file: string,
  guest?: GuestSession,
): Promise<Match | PaperGame> {
  const { row, events } = await games.read(file);
  if (row.secrets) {
    if (!guest) throw new Refusal("network", "a network game goes on at its host's link: open that again");
    const reopened = await games.reopen(file);
    return guest.rejoin(reopened.log, reopened.events, reopened.row.secrets ?? row.secrets);
  }
  const state = fold(events);
  if (isOnPaper(state)) return savedPaperGame(platform, file);
  return (state.winner ? finishedMatch : resumedMatch)(platform, file, { ...seatsFor(state), place: true });
}
