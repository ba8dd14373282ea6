/** A fixture is a log with its expectation beside it. */
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { expectationOf } from "../../debugger/expectation.ts";
import { parseReading } from "../../log/parse.ts";
import { checkWritable, createWhole, onDisk } from "./files.ts";

export const EXPECTED = ".expected.txt";

/** Only `.jsonl` is dropped, so that `game.json` and `game.jsonl` do not share an expectation. */
export function expectationPath(log: string): string {
  return log.replace(/\.jsonl$/, "") + EXPECTED;
}

/** Makes the folder for a new file, and refuses a name that is taken. */
export function prepareNewFile(file: string): void {
  onDisk("write", file, () => mkdirSync(dirname(file), { recursive: true }));
  checkWritable(file);
}

/** Writes a log's text and its expectation, and returns the expectation's path. It never overwrites. */
export function saveFixture(file: string, log: string): string {
  const expectation = expectationPath(file);
  const text = expectationOf(parseReading(log));
  for (const path of [file, expectation]) prepareNewFile(path);
  onDisk("write", file, () => createWhole(file, log));
  onDisk("write", expectation, () => createWhole(expectation, text));
  return expectation;
}
