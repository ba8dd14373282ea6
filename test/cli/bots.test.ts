import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { gamesOf, logsIn } from "../support/arena.ts";
import { BATTLE, jsonLines, workspace } from "../support/command.ts";
import { until } from "../support/waiting.ts";

const SMALL = ["--size", "4", "--fleet", "3,2", "--seed", "987654321", "--jobs", "1"];
const exec = (...words) => `exec:${[process.execPath, ...words].map((word) => `"${word}"`).join(" ")}`;
const unruly = (vice) => exec(resolve("test/support/unruly-bot.mjs"), vice);

/** A zombie that no one has collected yet has ended all the same. */
const isAlive = (pid) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());
const allEnded = (read) => until(() => !read("pids").trim().split("\n").some(isAlive));

test.each([
  ["python", "exec:python3 bot", "bot"],
  ["javascript", exec("bot.mjs"), "bot.mjs"],
])("the %s starter passes the check", (language, agent, file) => {
  const { run, path } = workspace();
  writeFileSync(path(file), run(`starter ${language}`).stdout);
  expect(run(["check", agent])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`${language} starter speaks`),
  });
});

test("the expert passes the check over the protocol", () => {
  expect(workspace().run(["check", exec(BATTLE, "bot", "expert")]).status).toBe(0);
});

test("a bot that cannot play under one set of rules fails the check", () => {
  const bot = `exec:sed -u '/"shots":3/Q' | ${exec(resolve("docs/starters/bot.mjs")).slice("exec:".length)}`;
  expect(workspace().run(["check", bot])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAIL {2}salvos of 3.*1 check failed/s),
  });
});

test("the check explains failures with the offending line, and silence with a hint", () => {
  const { status, stdout } = workspace().run(["check", unruly("hang"), "--timeout", "0.5s"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /timeout: asked for a shot.*Flush standard output.*malformed: .*"square":"undefined 1"/s,
  );
});

test.each([
  ["crash", "exit", "out of cheese"],
  ["hang", "timeout", "no reply"],
  ["garbage", "malformed", "A7, please"],
  ["endless", "flood", "xxxx"],
  ["flood", "flood", "64 KiB"],
  ["shout", "flood", "standard error"],
  ["repeat", "illegal", "A1 has been shot at already"],
  ["stray", "illegal", "no row Z"],
  ["armada", "illegal", "the rules ask for 3,2"],
])("a bot's %s forfeits one game, and leaves no process behind", async (vice, cause, details) => {
  const { run, path, events, read } = workspace();
  const { stdout } = run([
    "arena",
    unruly(vice),
    ...SMALL,
    "--games",
    "2",
    "--out",
    "run",
    "--json",
    "--timeout",
    vice === "hang" ? "1000" : "20000",
  ]);
  const [first, second] = gamesOf({ path, events }, "run").map((game) => game.at(-1));
  expect(first).toMatchObject({
    player: "p2",
    reason: "forfeit",
    cause,
    note: expect.stringContaining(details),
  });
  expect(second).toMatchObject({ player: "p1", reason: "fleet-sunk" });
  expect(JSON.parse(stdout).agents[0].forfeits).toEqual({ [cause]: 1 });
  await allEnded(read);
});

test.each(["SIGINT", "SIGKILL"])("no bot outlives an arena that gets %s", async (signal) => {
  const { start, path, read } = workspace();
  const arena = start(["arena", unruly("hang"), ...SMALL, "--timeout", "0"]);
  await until(() => existsSync(path("sinned")));
  expect(read("pids").trim().split("\n").map(isAlive)).toEqual([true, true]);
  arena.child.kill(signal);
  await allEnded(read);
});

test("a bot hears only its own view, its remarks reach the debugger, and its name stays text", () => {
  const { run, read, path } = workspace();
  const { stdout } = run([
    "arena",
    "random",
    unruly("none"),
    ...SMALL,
    "--games",
    "1",
    "--out",
    "run",
    "--csv",
  ]);
  const heard = jsonLines(read("heard"));
  expect(heard.slice(0, 6).map((line) => line.ask ?? line.you ?? line.type)).toEqual([
    "name",
    "p2",
    "game.started",
    "fleet",
    "fleet.placed",
    "fleet.placed",
  ]);
  expect(heard.filter((line) => line.ships || line.seed).map(({ player }) => player)).toEqual(["p2"]);
  expect(stdout).toMatch(/^\ufeffname,/);
  expect(stdout).toContain("'=unruly\ufffd[2J,1,");
  expect(run(`replay run/${logsIn({ path }, "run")[0]}`, "next note\n").stdout).toMatch(
    /note: in reading order\nstderr: thinking about shot 0/,
  );
});

test("a log holds no command, so resuming against a bot asks for it again", () => {
  const { run, read } = workspace();
  run(
    ["--size", "4", "--fleet", "3,2", "--seed", "1", "--opponent", unruly("none"), "--save", "game.jsonl"],
    "a1\n",
  );
  expect(read("game.jsonl")).not.toContain("unruly-bot");
  expect(run("resume game.jsonl")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--opponent"),
  });
  const another = run(["resume", "game.jsonl", "--opponent", exec(resolve("docs/starters/bot.mjs"))], "a2\n");
  expect(another.stderr).toMatch(/javascript starter takes over from .*unruly/);
  expect(run(["resume", "game.jsonl", "--opponent", unruly("none")], "a2\n").stdout).toMatch(
    /unruly.* fires at/,
  );
  expect(read("game.jsonl").match(/"shot.fired"/g)).toHaveLength(4);
});
