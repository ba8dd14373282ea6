import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "../support/command.ts";

const RULES = "--size 4 --fleet 2,1";

test("a game in line mode resumes, and its odds are those of the same lines in a text file", () => {
  const { run, path } = workspace();
  const lines = "d4 hit\nundo\nd4 miss\na1 hit\n";
  const begun = run(`advise ${RULES}`, lines);
  expect(begun.stdout).toMatch(
    /Ships left: 2, 1\.\nBest: .*\nFire at A2 \(54%\)\.\nWhat happened \(A2\)\? \n$/,
  );
  const log = /battle resume (\S+)/.exec(begun.stderr)[1];

  writeFileSync(path("shots.txt"), `\ufeff${lines.replaceAll("\n", "\r\n")}c3 miss`, "utf16le");
  const odds = JSON.parse(run(`odds shots.txt ${RULES} --at 2 --json`).stdout);
  expect(odds).toEqual(JSON.parse(run(`odds ${log} --json`).stdout));

  const ended = run("resume", "sunk\ndestroyer\nc3 sunk\n");
  expect(ended.stdout).toContain('Was A2 "sunk submarine" or "sunk destroyer"?');
  expect(ended.stdout).toMatch(/You win: the whole fleet is sunk. 4 shots, 3 hits.*You: 3 of 4 hit/s);
  expect(ended.stderr).toContain(`battle review ${log}`);
  expect(run(`verify ${log}`).status).toBe(0);
});

test.each([
  ["--rules hasbro", '{"seq":0}\n', 2, "a log has its own rules"],
  ["", 'x"seq":0,"type":"game.started"}\n', 1, "-:1: this is not valid JSON"],
  ["--at 2", "a1 miss\n", 2, "this file has 1 shot"],
])("odds - %s refuses %j", (flags, input, code, message) => {
  const { status, stderr } = workspace().run(`odds - ${flags}`, input);
  expect([status, stderr]).toEqual([code, expect.stringContaining(message)]);
});
