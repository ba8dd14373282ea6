import { Refusal } from "../core/refusal.ts";
import { dataFolder, savedGames } from "../log/saved.ts";
import { resumedMatch } from "./match.ts";
import { Session, type SessionFlags } from "./session.ts";

export async function run(path: string | undefined, flags: SessionFlags): Promise<void> {
  const match = await resumedMatch(path ?? latestUnfinished(), flags);
  await Session.run(flags, (session) => session.play(match));
}

function latestUnfinished(): string {
  for (const { file, start, win } of savedGames()) if (start && !win) return file;
  throw new Refusal("empty", `there is no unfinished game in ${dataFolder()}: "battle" starts a new one`);
}
