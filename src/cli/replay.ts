import { Refusal } from "../core/refusal.ts";
import { dataFolder, savedGames } from "../log/saved.ts";
import { openDebugger, type ReplayFlags } from "./debugging.ts";
import { Session, type SessionFlags } from "./session.ts";

export async function run(path: string | undefined, flags: SessionFlags & ReplayFlags): Promise<void> {
  const [latest] = path ? [{ file: path }] : savedGames();
  if (!latest) throw new Refusal("empty", `there is no game in ${dataFolder()} yet: "battle" starts one`);
  const replay = await openDebugger(latest.file, flags);
  await Session.run(flags, (session) => session.replay(replay));
}
