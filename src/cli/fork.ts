import { loadLog, upTo } from "../session/load.ts";
import { forkedMatch } from "../session/local-match.ts";
import { NODE } from "../session/node-platform.ts";
import { withName } from "../session/person.ts";
import { runSession, type SessionFlags } from "../session/session.ts";

export async function run(file: string, flags: SessionFlags & { at: number }): Promise<void> {
  const { events } = loadLog(file, flags.at);
  upTo(events, flags.at);
  await runSession({ match: await forkedMatch(NODE, file, events, flags.at, withName(flags)) }, flags);
}
