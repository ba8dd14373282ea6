/** A run's folder of logs, which is all that is needed to go on with it. */
import { existsSync, opendirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameEvent, GameStarted } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { differences } from "../game/rules.ts";
import { openingOf, parseReading } from "../log/parse.ts";
import { onDisk, readBytes } from "../platform/node/files.ts";
import { type LogName, parseLogName, runSeedOf } from "./log-names.ts";
import type { Plan, ScheduledGame } from "./schedule.ts";

/** On the first event of a game that was played for a sequential test, which is then the one to judge it by. */
export const UNTIL_SURE_NOTE = "played until sure";

export function anotherRun(path: string): Refusal {
  return new Refusal(
    "unwritable",
    `${path} is from a run with other agents, rules or seed: repeat that command, or choose another --out`,
  );
}

/** One at a time, since a run may have millions. */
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

export function startOf(path: string): GameStarted | undefined {
  // Another shard may be setting it aside.
  return existsSync(path) ? openingOf(readBytes(path)) : undefined;
}

export function hasLog(folder: string, { name }: ScheduledGame): boolean {
  return existsSync(join(folder, name));
}

/** A game that was played before. One that is unfinished or damaged is played again. */
export function finishedLog(
  folder: string,
  game: ScheduledGame,
  plan: Plan,
): readonly GameEvent[] | undefined {
  if (!hasLog(folder, game)) return undefined;
  const path = join(folder, game.name);
  const { events, state, fault } = parseReading(readBytes(path));
  const [start] = events;
  // Logs may have been copied in since the folder was surveyed.
  if (start?.type === "game.started" && !isScheduled(start, game, plan)) throw anotherRun(path);
  return state.winner && !fault ? events : undefined;
}

function isScheduled({ first, rules, seed }: GameStarted, game: ScheduledGame, plan: Plan): boolean {
  const isOfRun = seed !== undefined && runSeedOf(seed, game.log, game.round) === plan.seed;
  return isOfRun && first === game.first && differences(rules, plan.rules).length === 0;
}

/** A log gets its name only once it is whole and on the disk. */
export function saveLog(folder: string, name: string, text: string): void {
  const path = join(folder, name);
  onDisk("write", path, () => {
    writeFileSync(`${path}.part`, text, { flush: true });
    renameSync(`${path}.part`, path);
  });
}
