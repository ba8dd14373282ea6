/** The summaries of saved games, a line each. It can be deleted at any time, so no failure here stops a command. */

import { appendFileSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { crc32 } from "node:zlib";
import { type GameSummary, SUMMARY_VERSION } from "../../coach/summary.ts";
import { unlessFailing } from "../../game/tasks.ts";
import { replaceWhole } from "./files.ts";
import { dataFolder, type SavedFile } from "./saved.ts";

// Not a .jsonl file, which would be taken for a log.
const path = (): string => join(dataFolder(), ".summaries");

/** The summaries that are still true of these files, by path. Any other line is dropped from the cache. */
export function cachedSummaries(files: readonly SavedFile[]): Map<string, GameSummary> {
  const wanted = new Map(files.map((saved) => [keyOf(saved), saved.file]));
  const summaries = new Map<string, GameSummary>();
  unlessFailing(() => {
    const lines = readFileSync(path(), "utf8").split("\n");
    const kept = lines.filter((line) => {
      const [key, checksum, json = ""] = line.split("\t");
      const file = wanted.get(key);
      if (!file || summaries.has(file) || checksum !== String(crc32(json))) return false;
      summaries.set(file, JSON.parse(json));
      return true;
    });
    if (kept.length !== lines.length - 1 || lines.at(-1) !== "")
      replaceWhole(path(), kept.map((line) => `${line}\n`).join(""));
  });
  return summaries;
}

/** Each summary is written at once, so an interruption loses at most one. */
export function cacheSummary(saved: SavedFile, summary: GameSummary): void {
  const json = JSON.stringify(summary);
  unlessFailing(() => appendFileSync(path(), `${keyOf(saved)}\t${crc32(json)}\t${json}\n`));
}

function keyOf({ file, size, modified }: SavedFile): string {
  return JSON.stringify([SUMMARY_VERSION, basename(file), size, modified.getTime()]);
}
