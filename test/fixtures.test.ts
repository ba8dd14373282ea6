import { expect, test } from "vitest";
import { Coverage } from "../src/debugger/coverage.ts";
import { fixturesAt, testFixture } from "../src/platform/node/testing/fixture-files.ts";
import { failureLines } from "../src/ui/text/test-report.ts";

const logs = fixturesAt("fixtures");

test.each(logs)("%s", (log) => {
  const result = testFixture(log, { all: true });
  if (result.status !== "passed") expect.fail(failureLines(result).join("\n"));
});

test("the fixtures take every transition, and see every guard both true and false", () => {
  const coverage = new Coverage();
  for (const log of logs) testFixture(log, { coverage });
  expect(coverage.report).toMatchObject({
    transitions: { notTaken: [] },
    guards: { neverTrue: [], neverFalse: [] },
  });
});
