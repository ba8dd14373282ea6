import { existsSync } from "node:fs";
import { Refusal } from "../core/refusal.ts";
import { LogFile } from "../disk/log-file.ts";
import { dataFolder, type SavedGame, savedGames, secretsPath } from "../disk/saved.ts";
import { resumedMatch } from "./local-match.ts";
import type { Match, SeatFlags } from "./match.ts";

/** A saved game of any kind. Only a network game loads the code for one. */
export async function resumeFrom(path: string, flags: SeatFlags): Promise<Match> {
  if (!existsSync(secretsPath(path))) return resumedMatch(path, flags);
  return (await import("./remote-match.ts")).resumedRemoteMatch(path, flags);
}

/** One that is being played is passed over: both sides of a network game may be in one folder. */
export function latestResumable(passOver: (reason: string) => void): SavedGame {
  let locked: Refusal | undefined;
  for (const game of resumable(passOver)) {
    try {
      LogFile.reopen(game.file).file.close();
      return game;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "locked") locked ??= error;
      else passOver(error.message);
    }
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
