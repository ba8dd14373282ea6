import { readBytes } from "../log/files.ts";
import { parseReading } from "../log/parse.ts";
import { sound, upTo } from "./load.ts";
import { forkedMatch } from "./match.ts";
import { Session, type SessionFlags } from "./session.ts";

export async function run(file: string, flags: SessionFlags & { at: number }): Promise<void> {
  const reading = parseReading(readBytes(file));
  // Damage after the fork does not matter: playing on is one way to rescue such a game.
  const { events } = flags.at < reading.events.length ? reading : sound(file, reading);
  upTo(events, flags.at);
  const match = await forkedMatch(file, events, flags.at, flags);
  await Session.run(flags, (session) => session.play(match));
}
