import { mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatLog } from "../../src/log/format.ts";
import { workspace } from "../support/command.ts";
import { given } from "../support/log-builder.ts";
import { playOut } from "../support/play-out.ts";
import { smallRules } from "../support/rules.ts";
import { until } from "../support/waiting.ts";

test("a name is remembered, and its person can claim the games without one", () => {
  const { run } = workspace();
  const resign = (flags) => run(`--size 3 --fleet 2 ${flags}`, "a1\nresign\n");
  const stats = (flags) => JSON.parse(run(`stats --json ${flags}`).stdout);
  resign("");
  resign("--name Blue");
  expect(stats("")).toMatchObject({
    name: "Blue",
    games: 1,
    wins: 0,
    others: [{ name: "Player", games: 1 }],
  });
  expect(stats("--claim")).toMatchObject({ name: "Blue", games: 2, others: [] });
  expect(run("stats --name Red --claim").stderr).toMatch(
    /Red is now the player here.*--name Blue\n.*were Blue's, and are now Red's/,
  );
});

test("many games are graded on threads, and Ctrl-C loses none that are done", async () => {
  const { path, start, run } = workspace();
  mkdirSync(path("home"));
  const { text } = given().shoot("A1 D1 D5").resign("p1");
  // Copies of one game would count once.
  const begunAt = (game) => text.replace("{", `{"at":"${new Date(1000 * game).toISOString()}",`);
  for (let game = 0; game < 200; game++) writeFileSync(path(`home/${game}.jsonl`), begunAt(game));
  // The oldest game is graded last, and takes seconds, so the run cannot end before the signal comes.
  const rules = smallRules({ rows: 40, columns: 40, fleet: Array(30).fill(4) });
  const { events } = await playOut(rules, "random", "random", 1);
  writeFileSync(path("home/long.jsonl"), formatLog(events).replace('"agent":"random"', '"agent":"human"'));
  utimesSync(path("home/long.jsonl"), 1, 1);
  writeFileSync(path("home/.summaries"), "");
  const cached = () => readFileSync(path("home/.summaries"), "utf8").split("\n").length - 1;
  const first = start("stats");
  await until(cached);
  first.child.kill("SIGINT");
  expect(await first.exited).toBe(130);
  expect(Number(/Stopped with (\d+) games to go/.exec(first.stderr)[1])).toBe(201 - cached());
  rmSync(path("home/long.jsonl"));
  writeFileSync(path("home/bad.jsonl"), "{}\n");
  const { stdout, stderr, status } = run("stats");
  expect(status).toBe(0);
  expect(stdout).toContain("200 games: 0 won, 200 lost");
  expect(stderr).toMatch(/skipping a damaged log: .*bad\.jsonl:1/);
});
