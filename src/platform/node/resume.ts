import { existsSync, statSync } from "node:fs";
import { resumedMatch } from "../../app/matches/local-match.ts";
import type { Match, PaperGame, SeatFlags } from "../../app/matches/match.ts";
import { savedPaperGame } from "../../app/paper/paper-game.ts";
import type { Platform } from "../../app/platform.ts";
import { hasSeatIn, type Person } from "../../coach/people.ts";
import { asRefusal, Refusal, refusalFrom } from "../../game/refusal.ts";
import { type GameState, isOnPaper, isOverNetwork } from "../../game/state.ts";
import { parseReading } from "../../log/parse.ts";
import type { SavedGame } from "../../referee/saved-game.ts";
import { readBytes } from "./files.ts";
import { LogFile } from "./log-file.ts";
import { dataFolder, savedGames } from "./saved.ts";
import { loadSecrets, secretsPath } from "./secrets-file.ts";

/** A saved game of any kind. Only a network game loads the code for one. */
export async function resumeFrom(
  platform: Platform,
  path: string,
  flags: SeatFlags,
): Promise<Match | PaperGame> {
  if (isPaperLog(path)) return savedPaperGame(platform, path);
  if (existsSync(secretsPath(path)))
    return (await import("./network/remote-match.ts")).resumedRemoteMatch(path, flags);
  try {
    return await resumedMatch(platform, path, flags);
  } catch (error) {
    // For a network game, report the missing secrets file, which is the real cause.
    const state = asRefusal(error).code === "hidden-fleet" && stateIn(path);
    if (state && isOverNetwork(state)) loadSecrets(path);
    throw error;
  }
}

function isPaperLog(path: string): boolean {
  const state = stateIn(path);
  return !!state && isOnPaper(state);
}

/** Undefined for a pipe, which can be read only once and must be left for the resume itself. */
function stateIn(path: string): GameState | undefined {
  return existsSync(path) && statSync(path).isFile() ? parseReading(readBytes(path)).state : undefined;
}

/** A game that is being played is skipped, because both sides of a network game may be in one folder. */
export function latestResumable(passOver: (reason: string) => void, person?: Person): SavedGame {
  let locked: Refusal | undefined;
  for (const game of resumable(passOver)) {
    if (person?.name && game.start && !hasSeatIn(game.start, person)) continue;
    const refusal = refusalFrom(() => LogFile.reopen(game.file).file.close());
    if (!refusal) {
      if (locked) passOver(locked.message);
      return game;
    }
    if (refusal.code === "locked") locked ??= refusal;
    else passOver(refusal.message);
  }
  throw (
    locked ??
    new Refusal(
      "empty",
      `there is no unfinished game with a move of yours in ${dataFolder()}: "battle" starts a new one`,
    )
  );
}

/** After the unfinished games come the won ones whose other side may still lack the last events. */
function* resumable(passOver: (reason: string) => void): Generator<SavedGame> {
  const unsettled: SavedGame[] = [];
  for (const game of savedGames()) {
    if (game.obstacle) passOver(game.obstacle);
    else if (!game.win && !game.untouched) yield game;
    else if (existsSync(secretsPath(game.file))) unsettled.push(game);
  }
  yield* unsettled;
}
