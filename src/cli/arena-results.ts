/** What `arena` and `report` both print. */
import type { Results, Run } from "../arena/run.ts";
import { plural } from "../game/text.ts";
import { resultsCsv, resultsJson } from "../ui/text/arena-data.ts";
import { reportLines } from "../ui/text/arena-report.ts";
import { outputWidth, print, printJson, warn } from "../ui/text/output.ts";

export interface FormatFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** `folder` has the worst games, if they were kept. */
export function printResults(results: Results, { json, csv }: FormatFlags, folder?: string): void {
  if (csv) process.stdout.write(resultsCsv(results));
  else if (json) printJson(resultsJson(results, folder));
  else print(...reportLines(results, process.stdout.isTTY ? outputWidth() : undefined, folder));
}

export function warnOfDamage({ damaged }: Run): void {
  if (damaged.length === 0) return;
  warn(
    `battle: warning: ${plural(damaged.length, "unfinished or damaged log")} did not count, such as ${damaged[0]}: "battle verify" explains, and the arena plays such games again`,
  );
}
