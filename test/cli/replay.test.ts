import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { formatLog } from "../../src/log/format.ts";
import { everySquare, jsonLines, workspace } from "../support/command.ts";

const CLASSIC = resolve("fixtures/example-classic.jsonl");
const GAME = "--seed 7 --size 6 --fleet 3,2 --save game.jsonl";

test("replay takes its commands from a pipe", () => {
  const { status, stdout } = workspace().run(
    ["replay", CLASSIC, "--break", "result=sunk size=2"],
    "view p1\nevent\nprev\n",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Event 164 of 345, all-seeing: H5: sunk.*p1's view.*"seq":164.*p2.radar H5.*Event 163/s,
  );
});

test("replay opens the latest game, and an unfinished one in the person's view", () => {
  const { run } = workspace();
  run("--seed 1", "a1\n");
  expect(
    run("replay", "end\n")
      .stdout.match(/\w+'s (fleet|waters)/g)
      .slice(-2),
  ).toEqual(["Player's fleet", "random's waters"]);
});

test("--follow watches a log to its end", async () => {
  const { start, path } = workspace();
  const lines = readFileSync(CLASSIC, "utf8").split(/(?<=\n)/);
  writeFileSync(path("live.jsonl"), lines.slice(0, 10).join(""));
  const replay = start("replay live.jsonl --follow");
  replay.child.stdin.end();
  await replay.until(/Event 9 of 9/);
  appendFileSync(path("live.jsonl"), lines.slice(10).join(""));
  expect(await replay.exited).toBe(0);
  expect(replay.stdout).toContain("Event 345 of 345");
});

test.each([
  ["fork game.jsonl --at 9 --save fork.jsonl", "f6\n"],
  ["replay game.jsonl --save fork.jsonl", "goto 9\nfork\nf6\n"],
])("%s plays on in a new log, and diff finds where", (command, input) => {
  const { run, read, events } = workspace();
  run(GAME, everySquare(6));
  const original = read("game.jsonl");
  run(command, input);
  expect(read("game.jsonl")).toBe(original);
  expect(events("fork.jsonl")[0].forkedFrom).toEqual({ file: "game.jsonl", seq: 9 });
  expect(run("diff game.jsonl fork.jsonl")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("at event 10"),
  });
});

test("a view cannot be forked, and neither can a win", () => {
  const { run } = workspace();
  run(["export", CLASSIC, "--as", "p1", "--out", "view.jsonl"]);
  expect(run("fork view.jsonl --at 9")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("hidden"),
  });
  expect(run(["fork", CLASSIC, "--at", "345"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("over"),
  });
});

test("diff sets times, notes, names, the seed and list order aside, but not a shorter log", () => {
  const { run, path } = workspace();
  const events = jsonLines(readFileSync(CLASSIC, "utf8")).map((event) => ({
    ...event,
    at: "2026-01-01T00:00:00Z",
    note: "a note",
  }));
  events[0].seed = 5;
  events[0].players.p1.name = "Green";
  events[0].rules.fleet.reverse();
  events[1].ships.reverse();
  writeFileSync(path("same.jsonl"), formatLog(events));
  writeFileSync(path("short.jsonl"), formatLog(events.slice(0, 50)));
  expect(run(["diff", CLASSIC, "same.jsonl"]).status).toBe(0);
  expect(run(["diff", CLASSIC, "short.jsonl"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("ends after event 49"),
  });
});

test("export writes a player's view as a valid log, and never over its source", () => {
  const { run } = workspace();
  run(GAME, everySquare(6));
  const view = run("export game.jsonl --format json --as p2 --at 20").stdout;
  expect(
    JSON.parse(view)
      .filter((event) => event.ships || event.seed)
      .map(({ player }) => player),
  ).toEqual(["p2"]);
  expect(JSON.parse(run("verify - --json", view).stdout)).toMatchObject({ ok: true, events: 21 });
  expect(run("export game.jsonl --at 3 --out ./game.jsonl").status).toBe(1);
});
