import { Refusal } from "../core/refusal.ts";
import { dataFolder, savedGames } from "../disk/saved.ts";
import { openDebugger, type ReplayFlags } from "../session/debugging.ts";
import { runSession, type SessionFlags } from "../session/session.ts";

export async function run(path: string | undefined, flags: SessionFlags & ReplayFlags): Promise<void> {
  const [latest] = path ? [{ file: path }] : savedGames();
  if (!latest) throw new Refusal("empty", `there is no game in ${dataFolder()} yet: "battle" starts one`);
  const replay = await openDebugger(latest.file, flags);
  await runSession({ replay }, flags);
}
