import { existsSync } from "node:fs";
import { Refusal } from "../core/refusal.ts";
import { LogFile } from "../log/log-file.ts";
import { dataFolder, savedGames, secretsPath } from "../log/saved.ts";
import { warn } from "../ui/text/output.ts";
import { requireIntact } from "./load.ts";
import { resumedMatch } from "./match.ts";
import type { RemoteFlags } from "./remote.ts";
import { Session } from "./session.ts";

export async function run(given: string | undefined, flags: RemoteFlags): Promise<void> {
  const path = given ?? latestUnfinished();
  if (existsSync(secretsPath(path))) {
    const { file, reading } = LogFile.reopen(path);
    if (requireIntact(path, reading).fault) file.cutTornLine();
    if (!reading.appendable)
      throw new Refusal(
        "unwritable",
        `a network game goes on only in UTF-8 JSON Lines, which ${path} no longer is`,
      );
    return (await import("./remote.ts")).resumeRemote(file, reading, flags);
  }
  const match = await resumedMatch(path, flags);
  await Session.run(flags, (session) => session.play(match));
}

/** One that is being played is passed over: both ends of a network game may be in one folder. */
function latestUnfinished(): string {
  let locked: Refusal | undefined;
  for (const file of resumable()) {
    try {
      LogFile.reopen(file).file.close();
      return file;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "locked") locked ??= error;
      else warn(`battle: passing over a game that cannot go on: ${error.message}`);
    }
  }
  throw (
    locked ??
    new Refusal("empty", `there is no unfinished game in ${dataFolder()}: "battle" starts a new one`)
  );
}

/** After the unfinished games come the won ones whose other end may still lack the last events. */
function* resumable(): Generator<string> {
  const unsettled: string[] = [];
  for (const { file, win, obstacle } of savedGames()) {
    if (obstacle) warn(`battle: passing over a game that cannot go on: ${obstacle}`);
    else if (!win) yield file;
    else if (existsSync(secretsPath(file))) unsettled.push(file);
  }
  yield* unsettled;
}
