import { mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { onDisk } from "../../platform/node/files.ts";
import { newLogPath } from "../../platform/node/saved.ts";
import { saveLog } from "../folder.ts";
import type { Standing } from "./standings.ts";

/** A run without a folder keeps only these, in one of their own among the saved games, which is returned. */
export function keepWorstGames(table: readonly Standing[]): string | undefined {
  const games = table.flatMap(({ worst }) => worst);
  if (games.length === 0) return undefined;
  const path = newLogPath();
  const folder = join(dirname(path), "arena", basename(path, ".jsonl"));
  onDisk("write", folder, () => mkdirSync(folder, { recursive: true }));
  for (const { file, log } of games) saveLog(folder, file, log ?? "");
  return folder;
}
