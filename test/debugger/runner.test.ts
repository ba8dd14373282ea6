import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { GUARDS } from "../../machines/game.ts";
import { checkAgent } from "../../src/debugger/check-agent.ts";
import { Coverage } from "../../src/debugger/coverage.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { describeLog } from "../../src/index.ts";
import { parseReading } from "../../src/log/parse.ts";
import { fixturesAt, saveFixture, testFixture } from "../../src/platform/node/testing/fixture-files.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";
import { failureLines, failureReport } from "../../src/ui/text/test-report.ts";
import { given } from "../support/log-builder.ts";
import { tempFolder } from "../support/temp-folder.ts";

const GAME = given().shoot("A1 B1 A2 B2 A3").text;

/** A fixture whose expectation has been edited. */
function edited(edit, log = GAME) {
  const file = join(tempFolder(), "game.jsonl");
  const expectation = saveFixture(file, log);
  writeFileSync(expectation, edit(readFileSync(expectation, "utf8")));
  return { file, expectation };
}

test("a difference in mid-game names the event, and shows both maps", () => {
  const { file } = edited((text) => text.replace("p1 radar x A2", "p1 radar X A1 A2"));
  expect(testFixture(file).failure).toMatchObject({
    problem: "a map differs after shot.answered",
    seq: 11,
    at: 11,
    maps: [
      {
        name: "p1 radar",
        expected: ["XX...", ".....", ".....", "....."],
        got: ["xx...", ".....", ".....", "....."],
      },
    ],
  });
});

test.each([
  ["the phase differs after shot.fired", "4   attack", "4 turn"],
  ["the log has another event", "shot.fired p1 A1", "shot.fired p1 A5"],
  ["the log is longer than its expectation", /^17 .*/m, ""],
  ["the game ends differently", "winner: none", "winner: p1"],
  ["the last maps differ", "XXX..\n", "XX...\n"],
  ["a line that was refused is now accepted", /^5 .*/m, "refused: line 6, wrong-answer: no"],
])("%s", (problem, before, after) => {
  expect(testFixture(edited((text) => text.replace(before, after)).file).failure.problem).toBe(problem);
});

test("a refusal's code and message are pinned, and the debugger opens at the last good event", () => {
  const log = readFileSync("fixtures/refused/already-shot.jsonl", "utf8");
  const failureWith = (before, after) =>
    testFixture(edited((text) => text.replace(before, after), log).file).failure;
  expect(failureWith("already-shot", "off-board")).toMatchObject({
    problem: "a refusal has another code",
    seq: 10,
    at: 9,
  });
  expect(failureWith("has been", "was").problem).toBe("a refusal has other words");
});

test("an editor's spacing and line ends do not count", () => {
  const { file } = edited((text) => `\ufeff${text.replaceAll("   ", "\t").replaceAll("\n", " \r\n")}\r\n`);
  expect(testFixture(file).status).toBe("passed");
});

test.each([
  ["p2 own * A1 A2 A3 C1 C2", "p2 own * A1 A2 A3 C1 C3"],
  ["**...       .....\n", "*....       .....\n"],
])("a failure does not give away the enemy's fleet in an unfinished game", (before, after) => {
  const last = (text) =>
    text.slice(0, text.lastIndexOf(before)) + text.slice(text.lastIndexOf(before)).replace(before, after);
  const { file } = edited(last, given({ p1: "B1-B3 D4-D5" }).shoot("D1").text);
  const ships = /C1|\*\*/;
  expect(JSON.stringify(testFixture(file).failure)).not.toMatch(ships);
  expect(JSON.stringify(testFixture(file, { all: true }).failure)).toMatch(ships);
});

test("only --update all replaces an expectation", () => {
  const { file, expectation } = edited((text) => text.replace("none", "p1"));
  const statusWith = (update) => testFixture(file, { update }).status;
  expect([undefined, "missing", "all", undefined].map(statusWith)).toEqual([
    "failed",
    "failed",
    "rewritten",
    "passed",
  ]);
  expect(() => saveFixture(file, GAME)).toThrow("exists already");
  rmSync(expectation);
  expect([undefined, "missing", undefined].map(statusWith)).toEqual(["failed", "recorded", "passed"]);
});

test("an expectation that has lost its log fails", () => {
  const { file } = edited(String);
  saveFixture(join(file, "../other.jsonl"), GAME);
  rmSync(file);
  const problems = fixturesAt(join(file, "..")).map((log) => testFixture(log).failure?.problem);
  expect(problems).toEqual([undefined, "an expectation has no log"]);
});

test("a crash is a failure at its event, and is never recorded", () => {
  const { file } = edited(String);
  const { isLegal } = GUARDS;
  vi.spyOn(GUARDS, "isLegal").mockImplementation((game, event) =>
    event.seq === 8 ? event.no.such : isLegal(game, event),
  );
  expect(testFixture(file, { update: "all" })).toMatchObject({
    status: "failed",
    failure: { problem: "the engine throws an error", seq: 8, at: 7 },
  });
});

test("a bug that breaks many logs in many ways is reported in under 40 lines", () => {
  vi.spyOn(GUARDS, "turnPasses").mockReturnValue(false);
  vi.spyOn(GUARDS, "isLegal").mockImplementation((game, event) => event.seq === game.seq + 1);
  const results = fixturesAt("fixtures").map((log) => testFixture(log));
  expect(results.flatMap(failureLines).length).toBeGreaterThan(100);
  expect(failureReport(results).length).toBeLessThan(39);
});

test("coverage lists what one short game does not reach", () => {
  const coverage = new Coverage();
  coverage.add(parseReading(GAME));
  const { transitions, guards } = coverage.report;
  expect(transitions.notTaken).toContainEqual(expect.stringMatching(/^response -> turn: .*shootsAgain/));
  expect(transitions.notTaken).not.toContainEqual(expect.stringContaining("turnPasses"));
  expect(guards).toMatchObject({
    neverTrue: expect.arrayContaining(["shootsAgain"]),
    neverFalse: expect.arrayContaining(["isLegal"]),
  });
});

test.each(["hunt", "expert", "level-3"])(
  "%s repeats its own game, and another program does not",
  async (name) => {
    const rules = { ...PRESETS.classic, rows: 6, columns: 6, fleet: [3, 2], turns: "salvo" };
    const { events } = await playWholeGame(
      { p1: builtIn("random"), p2: builtIn(name) },
      { rules, first: "p1", seed: 3 },
    );
    expect(await checkAgent(builtIn(name), events, "p2")).toBeUndefined();
    const { seq, expected, got } = await checkAgent(builtIn("density"), events, "p2");
    expect(expected).toMatch(new RegExp(`^${events[seq].square}, where the chance of a ship is [\\d.]+%$`));
    expect(got).toMatch(/%$/);
  },
);

test("describeLog keeps its output", () => {
  expect(describeLog(readFileSync("fixtures/torn-line.jsonl"))).toBe(`refused: line 10, torn
events: 9
phase: response
winner: none

p1 own      p1 radar
.....       x....
.***.       .....
..O..       .....
...**       .....

p2 own      p2 radar
x**..       .....
.....       .....
**...       ..O..
.....       .....
`);
  expect(describeLog("")).toBe("refused: line 1, empty\nevents: 0\n");
  expect(describeLog(readFileSync("fixtures/hidden-fleet.jsonl"))).toMatch(
    /^valid\nevents: 21\n.*p2 hidden/s,
  );
});
