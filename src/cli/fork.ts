import { loadLog, upTo } from "./load.ts";
import { forkedMatch } from "./match.ts";
import { Session, type SessionFlags } from "./session.ts";

export async function run(file: string, flags: SessionFlags & { at: number }): Promise<void> {
  const { events } = loadLog(file, flags.at);
  upTo(events, flags.at);
  const match = await forkedMatch(file, events, flags.at, flags);
  await Session.run(flags, (session) => session.play(match));
}
