import { loadLog, upTo } from "../session/load.ts";
import { forkedMatch } from "../session/local-match.ts";
import { runSession, type SessionFlags } from "../session/session.ts";

export async function run(file: string, flags: SessionFlags & { at: number }): Promise<void> {
  const { events } = loadLog(file, flags.at);
  upTo(events, flags.at);
  await runSession({ match: await forkedMatch(file, events, flags.at, flags) }, flags);
}
