import { statSync } from "node:fs";
import { unlessRefused } from "../../game/refusal.ts";
import { parseReading, type Reading } from "../../log/parse.ts";
import { readBytes } from "./files.ts";

/** Polling, because file watchers miss changes on network disks. */
const POLL_MS = 150;

/** Reads a log again whenever it changes or is replaced. Returns a function that stops it. */
export function follow(file: string, onChange: (reading: Reading) => void): () => void {
  let lastSeen: string | undefined;
  const timer = setInterval(() => {
    const stats = statSync(file, { throwIfNoEntry: false });
    const version = stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
    if (version === lastSeen) return;
    lastSeen = version;
    // A log that has gone stays on the screen as it last was.
    unlessRefused(() => onChange(parseReading(readBytes(file))));
  }, POLL_MS);
  return () => clearInterval(timer);
}
