import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { logsIn } from "../support/arena.ts";
import { timeless, workspace } from "../support/command.ts";
import { until } from "../support/waiting.ts";

const RUN = "arena random hunt level-3 --size 6 --fleet 3,2 --json";

const table = ({ stdout }) => JSON.parse(stdout).agents.map(({ msPerMove, worst, ...standing }) => standing);

const gamesIn = (here, folder) =>
  logsIn(here, folder).map((name) => [name, timeless(here.events(`${folder}/${name}`))]);

test("the logs are the same whatever the jobs, and joined shards give the same table", () => {
  const here = workspace();
  const whole = here.run(`${RUN} --games 8 --seed 1 --jobs 1 --out one`);
  for (const part of [1, 2]) {
    here.run(`${RUN} --games 8 --seed 1 --jobs 3 --shard ${part}/2 --out part${part}`);
    cpSync(here.path(`part${part}`), here.path("joined"), { recursive: true });
  }
  const logs = gamesIn(here, "one");
  expect(gamesIn(here, "joined")).toEqual(logs);
  const joined = here.run(`${RUN} --games 8 --seed 1 --out joined`);
  expect(joined.stderr).toContain("24 games had been played already");
  expect(table(joined)).toEqual(table(whole));
  rmSync(here.path("joined/plan.json"));
  expect(table(here.run("report joined --json --jobs 1"))).toEqual(table(whole));
  expect(logs.slice(0, 6).map(([, [start]]) => start.first)).toEqual(["p1", "p1", "p1", "p2", "p2", "p2"]);
  const huntWins = logs.filter(
    ([, events]) => events[0].players[events.at(-1).player].name === "hunt",
  ).length;
  expect(table(whole).find(({ name }) => name === "hunt")).toMatchObject({ games: 16, wins: huntWins });
});

test("a killed run goes on without its seed, counts no game twice, and is not mixed with another", async () => {
  const here = workspace();
  const command = `${RUN} --games 150 --out run`;
  const arena = here.start(command);
  await until(() => existsSync(here.path("run")) && readdirSync(here.path("run")).length > 5);
  arena.child.kill("SIGKILL");
  await arena.exited;
  expect(table(here.run(command)).map(({ games }) => games)).toEqual([300, 300, 300]);
  expect(logsIn(here, "run")).toHaveLength(450);
  for (const other of [`${command} --seed 5`, `${command} --close`, "arena hunt random --out run"]) {
    expect(here.run(other)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("other agents, rules or seed"),
    });
  }
});

test("with the same fleets, each pair of games swaps them", () => {
  const here = workspace();
  here.run("arena expert random --size 6 --fleet 3,2 --games 2 --same-fleets --out run");
  const [one, other] = gamesIn(here, "run").map(([, events]) => [events[1].ships, events[2].ships]);
  expect(one).toEqual(other.toReversed());
  expect(one[0]).not.toEqual(one[1]);
});

test("one agent gets an interval, a histogram and worst games that replay", () => {
  const { run } = workspace();
  const { stdout } = run("arena random --rules hasbro --games 200 --seed 1");
  const [, mean, margin] = /(\d+\.\d+) ± (\d+\.\d+)/.exec(stdout).map(Number);
  // Twice the margin, because one run in twenty falls outside a 95% interval.
  expect(Math.abs(mean - (17 * 101) / 18)).toBeLessThan(2 * margin);
  expect(stdout).toMatch(/Percentiles.*█/s);
  expect(run(/battle (replay \S+)/.exec(stdout)[1], "end\n").stdout).toContain("random wins");
});

test("it says when a difference means nothing", () => {
  const { stdout } = workspace().run("arena random level-1 level-5 --size 6 --fleet 3,2 --games 20 --seed 1");
  expect(stdout).toMatch(/random v level-1: .* too small a difference/);
  expect(stdout).toContain("0 to 20, level-5 is better");
});
