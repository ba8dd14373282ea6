/** A fixture is a log with its expectation beside it. */
import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { compareRun, crashIn, runLog, type TestFailure } from "../../../debugger/check-log.ts";
import type { Coverage } from "../../../debugger/coverage.ts";
import { expectationOf } from "../../../debugger/expectation.ts";
import { asRefusal } from "../../../game/refusal.ts";
import { sentence } from "../../../game/text.ts";
import { decode } from "../../../log/decode.ts";
import { parseReading } from "../../../log/parse.ts";
import { checkWritable, createWhole, onDisk, readBytes, replaceWhole } from "../files.ts";
import { filesAt, logsAt } from "../find-logs.ts";

const EXPECTED = ".expected.txt";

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

export interface TestResult {
  readonly file: string;
  /** A log is `skipped` if the bot under test did not play in it. */
  readonly status: "passed" | "failed" | "recorded" | "rewritten" | "skipped";
  /** Why it failed, or what changed in a rewritten expectation. */
  readonly failure?: TestFailure;
}

export interface FixtureOptions {
  readonly update?: "missing" | "all";
  /** Shows both fleets of an unfinished game. */
  readonly all?: boolean;
  readonly coverage?: Coverage;
}

/** The logs in a folder, and those that an expectation there has lost. An expectation's path stands for its log. */
export function fixturesAt(path: string): string[] {
  const expectations = filesAt(path).filter((file) => file.endsWith(EXPECTED));
  const logs = path.endsWith(EXPECTED) ? [] : logsAt(path);
  const known = new Set(logs.map(expectationPath));
  const others = expectations
    .filter((file) => !known.has(file))
    .map((file) => file.slice(0, -EXPECTED.length));
  return [...logs, ...others.map((name) => (/\.json$/i.test(name) ? name : `${name}.jsonl`))];
}

/** One test: `battle test` and `npm test` both run this for each log. */
export function testFixture(
  file: string,
  { update, all = false, coverage }: FixtureOptions = {},
): TestResult {
  const path = expectationPath(file);
  const failed = (failure: TestFailure): TestResult => ({ file, status: "failed", failure });
  try {
    const isRecorded = existsSync(path);
    if (isRecorded && !existsSync(file))
      return failed({
        problem: "an expectation has no log",
        advice: `Bring the log back, or delete ${path}.`,
      });
    const run = runLog(readBytes(file));
    const crash = crashIn(run);
    if (crash) return failed(crash);
    coverage?.add(run.reading);
    if (!isRecorded) {
      if (!update) return failed({ problem: "a log has no expectation", advice: "--update records it." });
      onDisk("write", path, () => createWhole(path, run.text));
      return { file, status: "recorded" };
    }
    const failure = compareRun(run, decode(readBytes(path)), all);
    if (!failure) return { file, status: "passed" };
    if (update !== "all") return failed(failure);
    onDisk("write", path, () => replaceWhole(path, run.text));
    return { file, status: "rewritten", failure };
  } catch (error) {
    const { code, message } = asRefusal(error);
    return failed({ problem: `a file is ${code}`, advice: sentence(message) });
  }
}
