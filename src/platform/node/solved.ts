/** The training positions that have been solved, a line each. Without the file they only come up again. */
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "./saved.ts";

const path = (): string => join(dataFolder(), ".solved");

export function loadSolved(): Set<string> {
  try {
    return new Set(readFileSync(path(), "utf8").split(/\r?\n/));
  } catch {
    return new Set();
  }
}

export function saveSolved(id: string): void {
  try {
    appendFileSync(path(), `${id}\n`);
  } catch {
    // Training goes on in a folder that cannot be written to.
  }
}
