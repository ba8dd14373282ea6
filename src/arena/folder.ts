/** A run's folder of logs, which is all that is needed to go on with it. */
import { existsSync, mkdirSync, opendirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { GameEvent } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { onDisk, readBytes } from "../log/files.ts";
import { parseReading } from "../log/parse.ts";
import { type Fixture, LOG_NAME, type Schedule } from "./schedule.ts";

function anotherRun(path: string): Refusal {
  return new Refusal(
    "unwritable",
    `${path} is from a run with other agents, rules or seed: repeat that command, or choose another --out`,
  );
}

/** Makes the folder, checks that its logs are this run's, and returns the seed that they were played with. */
export function openFolder(folder: string, schedule: Schedule): number | undefined {
  const listing = onDisk("write", folder, () => {
    mkdirSync(folder, { recursive: true });
    return opendirSync(folder);
  });
  let seed: number | undefined;
  try {
    for (let entry = listing.readSync(); entry; entry = listing.readSync()) {
      const number = Number(LOG_NAME.exec(entry.name)?.[1]);
      if (!number) continue;
      const path = join(folder, entry.name);
      const { name, round } = schedule.at(number - 1);
      if (name !== entry.name) throw anotherRun(path);
      const [start] = seed === undefined ? parseReading(readBytes(path)).events : [];
      if (start?.type === "game.started" && start.seed !== undefined) seed = start.seed - round;
    }
  } finally {
    listing.closeSync();
  }
  return seed;
}

/** A game that was played before. One that is unfinished or damaged is played again. */
export function finishedLog(
  folder: string,
  fixture: Fixture,
  { plan }: Schedule,
): readonly GameEvent[] | undefined {
  const path = join(folder, fixture.name);
  if (!existsSync(path)) return undefined;
  const { events, state, fault } = parseReading(readBytes(path));
  const [start] = events;
  if (
    start?.type === "game.started" &&
    !(start.seed === fixture.seed && isDeepStrictEqual(start.rules, plan.rules))
  )
    throw anotherRun(path);
  return state.winner && !fault ? events : undefined;
}

/** A log gets its name only once it is whole and on the disk. */
export function saveLog(folder: string, name: string, text: string): void {
  const path = join(folder, name);
  onDisk("write", path, () => {
    writeFileSync(`${path}.part`, text, { flush: true });
    renameSync(`${path}.part`, path);
  });
}
