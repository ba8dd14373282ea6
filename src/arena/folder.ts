/** A run's folder of logs, which is all that is needed to go on with it. */
import { existsSync, opendirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameEvent, GameStarted } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { differences } from "../core/rules.ts";
import { onDisk, readBytes } from "../disk/files.ts";
import { parseReading } from "../log/parse.ts";
import { LOG_NAME, runSeedOf, type Schedule, type ScheduledGame } from "./schedule.ts";

function anotherRun(path: string): Refusal {
  return new Refusal(
    "unwritable",
    `${path} is from a run with other agents, rules or seed: repeat that command, or choose another --out`,
  );
}

/**
 * Refuses a folder with any log of another run, and changes nothing in it. Returns the seed that its logs were
 * played with, which must be `expected` if that is given.
 */
export function checkFolder(folder: string, schedule: Schedule, expected?: number): number | undefined {
  let found: { readonly seed: number; readonly path: string } | undefined;
  for (const name of namesIn(folder)) {
    const number = Number(LOG_NAME.exec(name)?.[1]);
    if (!number) continue;
    const path = join(folder, name);
    const game = schedule.at(number - 1);
    if (game.name !== name) throw anotherRun(path);
    const start = startOf(readBytes(path));
    if (!start) continue;
    const seed = seedIfScheduled(start, game, schedule);
    if (seed === undefined) throw anotherRun(path);
    found ??= { seed, path };
    if (seed !== found.seed)
      throw new Refusal(
        "unwritable",
        `${found.path} and ${path} are from runs with other agents, rules or seeds: move one run's logs away, or choose another --out`,
      );
  }
  if (found && expected !== undefined && found.seed !== expected) throw anotherRun(found.path);
  return found?.seed;
}

/** One at a time, since a run may have millions. */
function* namesIn(folder: string): Generator<string> {
  if (!existsSync(folder)) return;
  const listing = onDisk("read", folder, () => opendirSync(folder));
  try {
    for (let entry = listing.readSync(); entry; entry = listing.readSync()) yield entry.name;
  } finally {
    listing.closeSync();
  }
}

/** Folds only the first line, unless the log has been rewritten in a form where that is not a whole event. */
function startOf(bytes: Buffer): GameStarted | undefined {
  const first =
    parseReading(bytes.subarray(0, bytes.indexOf("\n") + 1)).events[0] ?? parseReading(bytes).events[0];
  return first?.type === "game.started" ? first : undefined;
}

/** The run's seed that a log implies, if the log is otherwise the game that the schedule has in its place. */
function seedIfScheduled(start: GameStarted, game: ScheduledGame, { plan }: Schedule): number | undefined {
  const matches = start.first === game.first && differences(start.rules, plan.rules).length === 0;
  return matches && start.seed !== undefined ? runSeedOf(start.seed, game) : undefined;
}

export function hasLog(folder: string, { name }: ScheduledGame): boolean {
  return existsSync(join(folder, name));
}

/** A game that was played before. One that is unfinished or damaged is played again. */
export function finishedLog(
  folder: string,
  game: ScheduledGame,
  schedule: Schedule,
): readonly GameEvent[] | undefined {
  if (!hasLog(folder, game)) return undefined;
  const path = join(folder, game.name);
  const { events, state, fault } = parseReading(readBytes(path));
  const [start] = events;
  // Logs may have been copied in since the folder was checked.
  if (start?.type === "game.started" && seedIfScheduled(start, game, schedule) !== schedule.plan.seed)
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
