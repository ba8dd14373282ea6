import { Refusal } from "../core/refusal.ts";
import { LogFile } from "../log/log-file.ts";
import { dataFolder, savedGames } from "../log/saved.ts";
import { Table } from "../play/table.ts";
import { warn } from "../ui/text/output.ts";
import { loadLog, sound } from "./load.ts";
import { type Match, matchInNewLog, opponentIn, personIn } from "./match.ts";
import { type SessionFlags, shellPath, sitDown } from "./session.ts";

interface Flags extends SessionFlags {
  readonly opponent?: string;
}

export async function run(path: string | undefined, flags: Flags): Promise<void> {
  await sitDown(await reopened(path ?? latestUnfinished(), flags), flags);
}

function latestUnfinished(): string {
  for (const { file, start, win } of savedGames()) if (start && !win) return file;
  throw new Refusal("empty", `there is no unfinished game in ${dataFolder()}: "battle" starts a new one`);
}

async function reopened(path: string, flags: Flags): Promise<Match> {
  const locked = path === "-" ? undefined : LogFile.reopen(path);
  const { events, state, appendable } = locked ? sound(path, locked.reading) : loadLog(path);
  if (state.winner)
    throw new Refusal(
      "game-over",
      `the game in ${path} is over: "battle show ${shellPath(path)}" shows how it ended`,
    );
  const opponent = await opponentIn(state, path, flags.opponent);
  const you = personIn(state);
  if (locked && appendable) {
    if (locked.reading.fault) locked.file.cutTornLine();
    return { file: locked.file, table: new Table(events, locked.file), you, opponent };
  }
  locked?.file.close();
  const match = matchInNewLog(events, you, opponent);
  warn(
    `Only a file of UTF-8 JSON Lines can be appended to, so the game goes on in a copy: ${match.file.path}`,
  );
  return match;
}
