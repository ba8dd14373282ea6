import { existsSync } from "node:fs";
import { STYLE } from "../../app/words/line.ts";
import { Coverage } from "../../debugger/coverage.ts";
import { Refusal } from "../../game/refusal.ts";
import { logsAt } from "../../platform/node/find-logs.ts";
import { type AgentTestOptions, testAgent } from "../../platform/node/testing/agent-tests.ts";
import { fixturesAt, type TestResult, testFixture } from "../../platform/node/testing/fixture-files.ts";
import { prepareJunit, writeJunit } from "../../platform/node/testing/junit-file.ts";
import { print, printJson } from "../../ui/text/output.ts";
import { Progress } from "../../ui/text/progress.ts";
import {
  coverageReport,
  failureReport,
  replayCommand,
  summaryLine,
  updateReport,
} from "../../ui/text/test-report.ts";

interface Flags extends Partial<AgentTestOptions> {
  readonly update?: string | true;
  readonly coverage?: boolean;
  readonly all?: boolean;
  readonly json?: boolean;
  readonly junit?: string;
}

const FOLDER = "fixtures";
const PATIENCE_MS = 3000;

export async function run(given: string[], flags: Flags): Promise<void> {
  const { agent, junit, all } = flags;
  if (!agent && (flags.player ?? flags.timeout) !== undefined)
    throw new Refusal("usage", "--player and --timeout are for a bot: add --agent");
  const files = [...new Set(pathsIn(given, flags).flatMap(agent ? logsAt : fixturesAt))];
  if (junit !== undefined) prepareJunit(junit);
  const coverage = flags.coverage ? new Coverage() : undefined;
  const update = flags.update === "all" ? "all" : flags.update === undefined ? undefined : "missing";
  function* testFixtures(): Generator<TestResult> {
    for (const file of files) yield testFixture(file, { update, all, coverage });
  }

  const results: TestResult[] = [];
  const progress = new Progress(files.length, "logs", PATIENCE_MS);
  for await (const result of agent ? testAgent(files, { ...flags, agent }) : testFixtures()) {
    results.push(result);
    await progress.advance(flags.json ? () => printResult(result) : undefined);
  }
  progress.stop();

  const hasFailed = results.some(({ status }) => status === "failed");
  if (hasFailed) process.exitCode = 1;
  if (junit !== undefined) writeJunit(junit, results);
  if (!flags.json)
    print(
      ...updateReport(results),
      ...failureReport(results).map((line) =>
        line.startsWith("FAIL ") ? [[line, STYLE.bad] as const] : line,
      ),
      ...(coverage ? coverageReport(coverage.report) : []),
      [[summaryLine(results), hasFailed ? STYLE.bad : STYLE.good]],
    );
  else if (coverage) printJson({ coverage: coverage.report });
}

function pathsIn(given: readonly string[], { update }: Flags): readonly string[] {
  // In `--update fixtures`, the word after the flag is a path.
  const paths = typeof update === "string" && update !== "all" ? [update, ...given] : given;
  if (paths.includes("-")) throw new Refusal("usage", "a test needs a file, not standard input");
  if (paths.length > 0) return paths;
  if (existsSync(FOLDER)) return [FOLDER];
  throw new Refusal("usage", `there is no folder "${FOLDER}" here: name the logs to test, or their folder`);
}

function printResult({ file, status, failure }: TestResult): void {
  printJson({
    file,
    ok: status !== "failed",
    status,
    ...failure,
    replay: failure && replayCommand(file, failure),
  });
}
