import { forkedMatch } from "../../app/matches/local-match.ts";
import { loadLog, upTo } from "../../platform/node/load.ts";
import { NODE } from "../../platform/node/node-platform.ts";
import { withName } from "../../platform/node/person.ts";
import { runSession, type SessionFlags } from "../../platform/node/run-session.ts";

export async function run(file: string, flags: SessionFlags & { at: number }): Promise<void> {
  const { events } = loadLog(file, flags.at);
  upTo(events, flags.at);
  await runSession(
    { type: "play", match: await forkedMatch(NODE, file, events, flags.at, withName(flags)) },
    flags,
  );
}
