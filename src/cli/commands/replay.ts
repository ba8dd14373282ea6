import { openDebugger, type ReplayFlags } from "../../app/replay/debugging.ts";
import { withName } from "../../platform/node/person.ts";
import { runSession, type SessionFlags } from "../../platform/node/run-session.ts";
import { latestGame } from "../../platform/node/saved.ts";

export async function run(path: string | undefined, flags: SessionFlags & ReplayFlags): Promise<void> {
  const replay = await openDebugger(path ?? latestGame(), flags);
  await runSession({ type: "replay", file: replay.options.file, opened: replay }, withName(flags));
}
