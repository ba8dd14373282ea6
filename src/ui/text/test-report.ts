/** What `battle test` prints. However many logs fail, the report fits on a screen. */
import type { MapDifference, TestFailure } from "../../debugger/check-log.ts";
import type { CoverageReport } from "../../debugger/coverage.ts";
import { formatRow } from "../../game/board/square.ts";
import { plural } from "../../game/text.ts";
import { expectationPath, type TestResult } from "../../platform/node/testing/fixture-files.ts";
import { shellWord } from "../../players/bots/launch.ts";

const MOST_LINES = 34;
const MOST_MAP_ROWS = 10;
const MOST_NAMES = 3;

type Failed = TestResult & { readonly failure: TestFailure };

/**
 * Logs that fail alike are one group, and the largest group is first.
 * It is shown by the log that fails soonest, and if possible by one with nothing to hide.
 */
export function failureReport(results: readonly TestResult[]): string[] {
  const failed = results
    .filter((result): result is Failed => result.status === "failed")
    .toSorted(
      ({ failure: one }, { failure: other }) =>
        Number(!!one.advice) - Number(!!other.advice) || (one.seq ?? 0) - (other.seq ?? 0),
    );
  const groups = [...new Set(failed.map(({ failure }) => failure.problem))]
    .map((problem) => failed.filter(({ failure }) => failure.problem === problem))
    .toSorted((one, other) => other.length - one.length);
  const lines: string[] = [];
  for (const [index, [first, ...rest]] of groups.entries()) {
    const others = rest.slice(0, MOST_NAMES).map(({ file }) => file);
    const more = rest.length > others.length ? ` and ${rest.length - others.length} more` : "";
    const alike = rest.length > 0 ? [`  The same in ${others.join(", ")}${more}.`] : [];
    const block = [...failureLines(first), ...alike, ""];
    if (lines.length + block.length > MOST_LINES) {
      const left = groups.slice(index).flat();
      return [
        ...lines,
        `${plural(left.length, "more log")} failed in other ways, such as ${first.file}. --json lists all.`,
      ];
    }
    lines.push(...block);
  }
  return lines;
}

/** All that is known of one failure. */
export function failureLines({ file, failure }: TestResult): string[] {
  if (!failure) return [];
  const { maps = [], advice } = failure;
  const replay = replayCommand(file, failure);
  const details = [...differenceLines(failure), ...mapLines(maps), advice, replay];
  return [`FAIL ${headline(file, failure)}`, ...details.flatMap((line) => (line ? [`  ${line}`] : []))];
}

export function replayCommand(file: string, { at }: TestFailure): string | undefined {
  return at === undefined ? undefined : `battle replay ${shellWord(file)} --at ${at}`;
}

/** What `--update` did to each expectation. */
export function updateReport(results: readonly TestResult[]): string[] {
  return results.flatMap(({ file, status, failure }) => {
    if (status === "recorded") return [`Recorded ${expectationPath(file)}`];
    if (status !== "rewritten" || !failure) return [];
    const changes = differenceLines(failure, "was", "now").map((line) => `  ${line}`);
    return [`Rewrote ${headline(expectationPath(file), failure)}`, ...changes];
  });
}

export function coverageReport({ transitions, guards }: CoverageReport): string[] {
  const oneSided = new Set([...guards.neverTrue, ...guards.neverFalse]);
  const listed = (title: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`  ${title}: ${names.join(", ")}`] : [];
  return [
    `Transitions taken: ${transitions.total - transitions.notTaken.length} of ${transitions.total}`,
    ...transitions.notTaken.map((transition) => `  not taken: ${transition}`),
    `Guards seen both true and false: ${guards.total - oneSided.size} of ${guards.total}`,
    ...listed("never true", guards.neverTrue),
    ...listed("never false", guards.neverFalse),
  ];
}

export function summaryLine(results: readonly TestResult[]): string {
  const counts = (["failed", "passed", "recorded", "rewritten", "skipped"] as const)
    .map((status) => ({ status, count: results.filter((result) => result.status === status).length }))
    .filter(({ count }) => count > 0);
  return `${plural(results.length, "log")}: ${counts.map(({ status, count }) => `${count} ${status}`).join(", ")}`;
}

function headline(file: string, { seq, problem }: TestFailure): string {
  return `${file}${seq === undefined ? "" : `, event ${seq}`}: ${problem}`;
}

function differenceLines({ expected, got }: TestFailure, before = "expected", now = "got"): string[] {
  const line = (label: string, text?: string): string[] =>
    text === undefined ? [] : [`${label.padEnd(before.length)}  ${text}`];
  return [...line(before, expected), ...line(now, got)];
}

/** The maps side by side. Of a tall board, only the rows around the first difference are shown. */
function mapLines(maps: readonly MapDifference[]): string[] {
  if (maps.length === 0) return [];
  const { expected, got } = maps[0];
  const firstDifference = got.findIndex((row, index) => row !== expected[index]);
  const top = Math.max(0, Math.min(firstDifference - 2, got.length - MOST_MAP_ROWS));
  const rows = [...got.keys()].slice(top, top + MOST_MAP_ROWS);
  const columns = maps.flatMap((map) => [
    [map.name, "expected", ...rows.map((row) => map.expected[row])],
    ["", "got", ...rows.map((row) => map.got[row])],
  ]);
  const width = Math.max(8, got[0].length) + 2;
  return ["", "", ...rows.map(formatRow)].map((label, line) =>
    `${label.padEnd(3)}${columns.map((column) => column[line].padEnd(width)).join("")}`.trimEnd(),
  );
}
