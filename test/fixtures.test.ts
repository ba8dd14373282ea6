import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { describeLog } from "../src/index.ts";

const files = readdirSync("fixtures", { recursive: true }).map((name) => join("fixtures", name));
const logs = files.filter((file) => /\.jsonl?$/.test(file));
const expectationOf = (log) => log.replace(/\.jsonl?$/, ".expected.txt");

test.each(logs)("%s", async (log) => {
  await expect(
    describeLog(readFileSync(log)),
    '"npm run fixtures" records a missing expectation',
  ).toMatchFileSnapshot(resolve(expectationOf(log)));
});

test("no expectation has outlived its log", () => {
  expect(
    files.filter((file) => file.endsWith(".expected.txt") && !logs.map(expectationOf).includes(file)),
  ).toEqual([]);
});
