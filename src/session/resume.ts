import { existsSync } from "node:fs";
import { Refusal } from "../core/refusal.ts";
import { LogFile } from "../disk/log-file.ts";
import { dataFolder, savedGames, secretsPath } from "../disk/saved.ts";
import { warn } from "../ui/text/output.ts";
import { resumedMatch } from "./local-match.ts";
import type { Match, SeatFlags } from "./match.ts";

/** A saved game of any kind. Only a network game loads the code for one. */
export async function resumeFrom(path: string, flags: SeatFlags): Promise<Match> {
  if (!existsSync(secretsPath(path))) return resumedMatch(path, flags);
  return (await import("./remote-match.ts")).resumedRemoteMatch(path, flags);
}

/** One that is being played is passed over: both sides of a network game may be in one folder. */
export function latestUnfinished(): string {
  let locked: Refusal | undefined;
  for (const file of resumable()) {
    try {
      LogFile.reopen(file).file.close();
      return file;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "locked") locked ??= error;
      else passOver(error.message);
    }
  }
  throw (
    locked ??
    new Refusal("empty", `there is no unfinished game in ${dataFolder()}: "battle" starts a new one`)
  );
}

/** After the unfinished games come the won ones whose other side may still lack the last events. */
function* resumable(): Generator<string> {
  const unsettled: string[] = [];
  for (const { file, win, obstacle } of savedGames()) {
    if (obstacle) passOver(obstacle);
    else if (!win) yield file;
    else if (existsSync(secretsPath(file))) unsettled.push(file);
  }
  yield* unsettled;
}

function passOver(reason: string): void {
  warn(`battle: passing over a game that cannot go on: ${reason}`);
}
