import { latestGame } from "../disk/saved.ts";
import { openDebugger, type ReplayFlags } from "../session/debugging.ts";
import { withName } from "../session/person.ts";
import { runSession, type SessionFlags } from "../session/session.ts";

export async function run(path: string | undefined, flags: SessionFlags & ReplayFlags): Promise<void> {
  const replay = await openDebugger(path ?? latestGame(), flags);
  await runSession({ replay }, withName(flags));
}
