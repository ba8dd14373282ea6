import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, workspace } from "../support/command.ts";
import { expectBlock } from "../support/generated.ts";

const GAME = resolve("fixtures/example-close.jsonl");

test("a bug report becomes a failing test, as the manual shows", () => {
  const { run, read, path } = workspace();
  const shrink = ["shrink", GAME, ..."--keep result=sunk size=3 --out fixtures/cruiser.jsonl".split(" ")];
  expect(run(shrink).status).toBe(0);
  expect(run(shrink)).toMatchObject({ status: 1, stderr: expect.stringContaining("never overwrites") });
  expect(run("test --update fixtures").status).toBe(0);
  const expectation = "fixtures/cruiser.expected.txt";
  writeFileSync(path(expectation), read(expectation).replace(/radar X \w+ \w+ (\w+)/, "radar X $1"));
  const { status, stdout } = run("test --junit out/report.xml");
  expect(status).toBe(1);
  expectBlock("docs/testing.md", "failure", stdout.trimEnd());
  expect(read("out/report.xml")).toMatch(/failures="1".*<failure message="a map differs/s);
});

test("a report replaces only an earlier report, and names stay text in it", () => {
  const { run, read, path } = workspace();
  copyFileSync(GAME, path("a&b.jsonl"));
  expect(run("test a&b.jsonl --junit a&b.jsonl").stderr).toContain("is not a report");
  expect(read("a&b.jsonl")).toBe(readFileSync(GAME, "utf8"));
  expect(jsonLines(run("test . --json --junit r.xml").stdout)).toMatchObject([
    { file: "a&b.jsonl", ok: false },
  ]);
  expect(run("test . --update --junit r.xml").status).toBe(0);
  expect(read("r.xml")).toMatch(/failures="0".*name="a&amp;b.jsonl"/);
});

test("a bot passes on its own games until it is changed", () => {
  const { run, read, path } = workspace();
  copyFileSync("docs/starters/bot.mjs", path("bot.mjs"));
  const bot = `exec:"${process.execPath}" bot.mjs`;
  run([
    "arena",
    bot,
    "hunt",
    "random",
    ..."--games 1 --size 5 --fleet 3 --seed 1 --jobs 1 --out run".split(" "),
  ]);
  expect(run(["test", "run", "--agent", bot])).toMatchObject({
    status: 0,
    stdout: "3 logs: 2 passed, 1 skipped\n",
  });
  writeFileSync(
    path("bot.mjs"),
    read("bot.mjs").replace("7919", "7918").replace("javascript starter", "second"),
  );
  expect(run(["test", "run", "--agent", bot])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/another square\n +expected .*%\n +got .*%\n +battle replay/),
  });
});

test.skipIf(process.platform === "win32")("--while needs a command that starts, and fails", () => {
  const { run, events, path } = workspace();
  const shrinkWhile = (command) => run(["shrink", GAME, "--while", command, "--out", "it's short.jsonl"]);
  expect(shrinkWhile("true").stderr).toContain("does not fail");
  expect(shrinkWhile("./missing").stderr).toContain("could not be started");
  expect(existsSync(path("it's short.jsonl"))).toBe(false);
  expect(shrinkWhile('! grep -q sunk "{}"').status).toBe(0);
  expect(events("it's short.jsonl").at(-1).result).toBe("sunk");
});
