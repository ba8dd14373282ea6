import { openReplay, type ReplayFlags } from "../../platform/node/open-replay.ts";
import { withName } from "../../platform/node/person.ts";
import { runSession, type SessionFlags } from "../../platform/node/run-session.ts";
import { latestGame } from "../../platform/node/saved.ts";

export async function run(path: string | undefined, flags: SessionFlags & ReplayFlags): Promise<void> {
  const [file, named] = [path ?? latestGame(), withName(flags)];
  await runSession({ type: "replay", file, opened: await openReplay(file, named) }, named);
}
