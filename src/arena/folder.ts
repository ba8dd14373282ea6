/** The logs in a run's folder. */
import { existsSync, opendirSync } from "node:fs";
import { join } from "node:path";
import type { GameStarted } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { openingOf } from "../log/parse.ts";
import { onDisk, readBytes, replaceWhole } from "../platform/node/files.ts";
import { type LogName, parseLogName } from "./log-names.ts";

export interface SavedLog {
  readonly path: string;
  readonly log: LogName;
  readonly start: GameStarted;
}

export function otherRunRefusal(path: string): Refusal {
  return new Refusal(
    "unwritable",
    `${path} is from a run with other agents, rules or seed: repeat that command, or choose another --out`,
  );
}

export function mixedRunsRefusal(one: string, other: string): Refusal {
  return new Refusal(
    "unwritable",
    `${one} and ${other} are from runs with other agents, rules or seeds: move one run's logs away, or choose another --out`,
  );
}

/** Lists the logs lazily, since a run may have millions. */
export function* logsIn(folder: string): Generator<{ readonly file: string; readonly log: LogName }> {
  if (!existsSync(folder)) return;
  const listing = onDisk("read", folder, () => opendirSync(folder));
  try {
    for (let entry = listing.readSync(); entry; entry = listing.readSync()) {
      const log = parseLogName(entry.name);
      if (log) yield { file: entry.name, log };
    }
  } finally {
    listing.closeSync();
  }
}

/** The logs whose first event can be read. */
export function* savedLogsIn(folder: string, except: readonly string[] = []): Generator<SavedLog> {
  const ignored = new Set(except);
  for (const { file, log } of logsIn(folder)) {
    const path = join(folder, file);
    // Another shard may just have set it aside.
    const start = !ignored.has(file) && existsSync(path) && openingOf(readBytes(path));
    if (start) yield { path, log, start };
  }
}

/** Writes a file atomically, so that a kill cannot leave a part of it. */
export function saveFile(folder: string, name: string, text: string): void {
  const path = join(folder, name);
  onDisk("write", path, () => replaceWhole(path, text));
}
