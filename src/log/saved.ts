import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import type { GameStarted, GameWon } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { onDisk, readBytes } from "./files.ts";
import { parseReading } from "./parse.ts";
import { recordsOf } from "./records.ts";
import { validateEvent } from "./validate.ts";

export interface SavedGame {
  readonly file: string;
  readonly modified: Date;
  /** Absent when the log is damaged. */
  readonly start?: GameStarted;
  readonly win?: GameWon;
  readonly events: number;
}

export function dataFolder(): string {
  return process.env.BATTLE_HOME || envPaths("battle", { suffix: "" }).data;
}

/** The owner-only file beside the log of a network game. */
export function secretsPath(log: string): string {
  return `${log}.secret`;
}

/** An unused path in the data folder, named for the local time. */
export function newLogPath(now = new Date()): string {
  const folder = dataFolder();
  onDisk("write", `the data folder ${folder} (BATTLE_HOME chooses another)`, () =>
    mkdirSync(folder, { recursive: true }),
  );
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const stem = `${local.slice(0, 10)}-${local.slice(11, 23).replace(/\D/g, "")}`;
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${stem}${copy > 1 ? `-${copy}` : ""}.jsonl`);
    if (!existsSync(path)) return path;
  }
}

/** The games in the data folder, latest first, each read only when it is reached. */
export function* savedGames(): Generator<SavedGame> {
  const folder = dataFolder();
  if (!existsSync(folder)) return;
  const files = onDisk("read", folder, () => readdirSync(folder))
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => ({
      file: join(folder, name),
      stats: statSync(join(folder, name), { throwIfNoEntry: false }),
    }))
    .flatMap(({ file, stats }) => (stats?.isFile() ? [{ file, modified: stats.mtime }] : []))
    .sort((a, b) => b.modified.getTime() - a.modified.getTime() || (a.file < b.file ? 1 : -1));
  for (const entry of files) yield { ...entry, ...summarise(entry.file) };
}

type Summary = Pick<SavedGame, "start" | "win" | "events">;

function summarise(file: string): Summary {
  try {
    const bytes = readBytes(file);
    return skim(bytes) ?? foldWhole(bytes);
  } catch (error) {
    if (error instanceof Refusal) return { events: 0 };
    throw error;
  }
}

/** A list needs only the first and last events, and folding a thousand logs would take seconds. */
function skim(bytes: Buffer): Summary | undefined {
  const lines = bytes.toString("latin1").trimEnd().split("\n", 20_000);
  const [start, last] = [lines[0], lines[lines.length - 1]].map((line) => {
    const [record, another] = recordsOf(Buffer.from(line, "latin1").toString());
    // An array, or a log with CR for line ends, has all its events on what looks like one line.
    return validateEvent(another ? undefined : record?.value);
  });
  if (start instanceof Refusal || last instanceof Refusal) return undefined;
  if (start.type !== "game.started" || last.type === "fleet.revealed" || last.seq !== lines.length - 1)
    return undefined;
  return { start, win: last.type === "game.won" ? last : undefined, events: lines.length };
}

function foldWhole(bytes: Buffer): Summary {
  const { events, fault } = parseReading(bytes);
  if (events[0]?.type !== "game.started" || (fault && fault.code !== "torn"))
    return { events: events.length };
  return { start: events[0], win: events.find((event) => event.type === "game.won"), events: events.length };
}
