import { cpSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contentsOf, logsIn, releasedTable } from "../support/arena.ts";
import { timeless, workspace } from "../support/command.ts";
import { shellBot, writeFiles } from "../support/submissions.ts";

const SMALL = "--size 2x3 --fleet 2 --seed 1 --jobs 1 --json";

const textsIn = (here, folder) =>
  Object.fromEntries(logsIn(here, folder).map((name) => [name, here.read(`${folder}/${name}`)]));
function tableOf({ stdout }) {
  const { games, agents, comparisons } = JSON.parse(stdout);
  return { games, comparisons, agents: agents.map(({ msPerMove, worst, ...standing }) => standing) };
}

test("a class plays, takes a late entrant and a resubmission, and the report agrees", () => {
  const here = workspace();
  writeFiles(here.folder, {
    "class/Ada Lee/run": shellBot({ name: "expert" }),
    "class/Cy/run": shellBot({ order: "A1 A1" }),
    "class/Di/run": "./missing",
    "class/Ed/notes.txt": "",
  });
  const arena = (flags) => here.run(`arena class --no-sandbox hunt ${SMALL} --games 2 ${flags}`);
  const first = arena("--out run");
  expect(first.stderr).toMatch(/Di is left out: .*missing.*Ed is left out: class.Ed has no file called run/s);
  expect(JSON.parse(first.stdout)).toMatchObject({
    games: 6,
    planned: 6,
    leftOut: [{ name: "Di" }, { name: "Ed" }],
  });
  expect(here.events("run/round001-Ada_Lee-v-hunt.jsonl")[0].players.p1).toEqual({
    name: "Ada Lee",
    agent: "bot",
  });
  const before = textsIn(here, "run");

  writeFiles(here.folder, {
    "class/Bo/run": shellBot({ order: "B2 A2 A1 B3 A3 B1" }),
    "class/Cy/run": "exit 1",
  });
  expect(arena("--out run --redo cy")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Cy: the bot did not"),
  });
  expect(textsIn(here, "run")).toEqual(before);

  expect(arena("--out run --redo hunt").stderr).toMatch(/could not play it again: mend/);
  writeFiles(here.folder, { "class/Cy/run": shellBot() });
  expect(arena("--out run").stderr).toMatch(/Cy .* has changed since the games in run: .* --redo Cy,/);
  expect(arena("--out run --redo cy --games 1").stderr).toMatch(/could not play it again: give --games/);
  expect(textsIn(here, "run")).toEqual(before);

  const redone = arena("--out run --redo cy");
  expect(logsIn(here, "run/replaced/Cy-1")).toHaveLength(4);
  expect({ ...textsIn(here, "run"), ...textsIn(here, "run/replaced/Cy-1") }).toMatchObject(before);
  expect(tableOf(redone).games).toBe(12);
  const seedIn = (folder) => here.events(`${folder}/round001-Cy-v-hunt.jsonl`)[0].seed;
  expect(seedIn("run")).not.toBe(seedIn("run/replaced/Cy-1"));
  const report = here.run("report run --json --jobs 1");
  expect(tableOf(report)).toEqual(tableOf(redone));
  expect(JSON.parse(report.stdout).leftOut).toEqual(JSON.parse(redone.stdout).leftOut);
});

test("logs that a killed --redo had yet to move do not count, and --drop takes an entrant out", () => {
  const here = workspace();
  const arena = (words) => here.run(`arena ${words} ${SMALL} --games 2 --out run`);
  arena("a=hunt b=random c=random");
  const leaving = logsIn(here, "run").filter((name) => name.endsWith("-c.jsonl"));
  writeFiles(here.path("run/replaced/c-1"), { ".to-move": leaving.join("\n") });
  renameSync(here.path(`run/${leaving[0]}`), here.path(`run/replaced/c-1/${leaving[0]}`));
  // In another order, too.
  expect(arena("c=level-5 b=random a=hunt").stderr).toContain("2 games had been played already");
  expect(readdirSync(here.path("run/replaced/c-1"))).toEqual(leaving);
  expect(logsIn(here, "run")).toHaveLength(6);

  expect(arena("a=hunt c=level-5")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"b".*--drop/),
  });
  expect(tableOf(arena("a=hunt c=level-5 --drop b")).games).toBe(2);
  expect(logsIn(here, "run")).toHaveLength(2);
  const fewer = here.run(`arena a=hunt c=level-5 ${SMALL} --games 1 --out run`);
  expect(fewer.stderr).toContain("run has 1 more game than this command asks for");
});

test("a released folder gives a report, and takes a late entrant", () => {
  const here = workspace();
  cpSync("test/arena/released/duels", here.path("duels"), { recursive: true });
  const before = contentsOf(here, "duels");
  expect(JSON.parse(here.run("report duels --json --jobs 1").stdout)).toMatchObject(releasedTable("duels"));
  expect(
    tableOf(here.run(`arena new=density random hunt level-5 ${SMALL} --games 2 --out duels`)).games,
  ).toBe(12);
  expect(contentsOf(here, "duels")).toMatchObject(before);

  writeFileSync(
    here.path("duels/0000001-random-v-hunt.jsonl"),
    before["0000001-random-v-hunt.jsonl"].slice(0, 900),
  );
  const { stdout, stderr } = here.run("report duels --csv --jobs 1");
  expect(stderr).toContain("1 unfinished or damaged log did not count");
  expect(stdout).toMatch(/,rating,rating_low,rating_high,too_lucky,wins_v_level-5,.*\nlevel-5,6,/);

  here.run(`arena new=density random hunt level-5 ${SMALL} --games 2 --out duels`);
  expect(here.read("duels/replaced/0000001-random-v-hunt-1/0000001-random-v-hunt.jsonl")).toHaveLength(900);
  expect(here.events("duels/0000001-random-v-hunt.jsonl").at(-1).type).toBe("game.won");
});

test("--until-sure stops at the same game on any number of jobs, and the report agrees", () => {
  const here = workspace();
  const arena = (jobs) =>
    here.run(
      `arena a=level-5 b=random c=level-5 ${SMALL} --gauntlet --until-sure --games 60 --jobs ${jobs} --out on${jobs}`,
    );
  const [one, two] = [1, 2].map((jobs) => tableOf(arena(jobs)));
  expect(one.comparisons).toMatchObject([
    { games: expect.toSatisfy((games) => games < 40), better: "a", moreGames: null },
    { games: 60, better: null, moreGames: expect.any(Number) },
  ]);
  expect(two).toEqual(one);
  const games = (folder) => logsIn(here, folder).map((name) => timeless(here.events(`${folder}/${name}`)));
  expect(games("on2")).toEqual(games("on1"));
  expect(tableOf(here.run("report on2 --json --jobs 1"))).toEqual(one);
  const unflagged = here.run(`arena a=level-5 b=random c=level-5 ${SMALL} --gauntlet --games 60 --out on2`);
  expect(tableOf(unflagged).comparisons[1]).toEqual(one.comparisons[1]);
});

test("in a large field a bot lives through one pairing, and a job has two at a time", () => {
  const here = workspace();
  const bot = shellBot({ before: "echo + >> ../../lives", after: "echo - >> ../../lives" });
  writeFiles(here.folder, Object.fromEntries([..."abcde"].map((name) => [`class/${name}/run`, bot])));
  here.run(`arena class --no-sandbox ${SMALL} --games 3 --jobs 2 --out run`);
  let alive = 0;
  const counts = here
    .read("lives")
    .trim()
    .split("\n")
    .map((sign) => (alive += sign === "+" ? 1 : -1));
  expect([Math.max(...counts) <= 4, alive]).toEqual([true, 0]);
  const processes = logsIn(here, "run").flatMap((name) =>
    here.events(`run/${name}`).flatMap(({ note }) => note ?? []),
  );
  expect(new Set(processes).size).toBe(2 * 10);
});
