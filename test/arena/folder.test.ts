import { cpSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { arena, contentsOf, gamesOf, releasedTable } from "../support/arena.ts";
import { workspace } from "../support/command.ts";

const SMALL = "--size 2x3 --fleet 2 --json";
const THREE = ["random", "hunt", "level-5"];

/** `released/` holds folders, and their tables, that 1.0.0 (duels, dealt, solo) and 1.1.0 wrote with `--seed 1`. */
function withReleased(folder) {
  const here = workspace();
  cpSync(`test/arena/released/${folder}`, here.path(folder), { recursive: true });
  return here;
}

test.each([
  ["duels", THREE, 2, ""],
  ["dealt", THREE, 1, " --same-fleets"],
  ["solo", ["random", "hunt"], 2, " --turns solo"],
])("the released folder %s gives its table, and goes on", (folder, agents, games, flags) => {
  const here = withReleased(folder);
  const before = contentsOf(here, folder);
  const run = (more) =>
    JSON.parse(here.run(arena(agents, `${SMALL}${flags} --out ${folder} ${more}`)).stdout);
  const released = releasedTable(folder);
  // The solo interval was that of unpaired games.
  for (const { measure } of folder === "solo" ? released.comparisons : []) {
    delete measure.low;
    delete measure.high;
  }
  expect(run(`--games ${games}`)).toMatchObject(released);
  expect(run(`--games ${2 * games} --seed 1`).games).toBe(2 * released.games);
  expect(contentsOf(here, folder)).toMatchObject(before);
  expect(gamesOf(here, folder)).toHaveLength(2 * released.games);
});

test.each([
  ["contest", ["Ada=hunt", "Cy=level-5", "Bo Lee=random"], ""],
  ["repeats", ["random", "random", "level-5"], ""],
  ["sure", ["level-5", "random", "hunt"], " --gauntlet"],
])("the released folder %s gives its report, also once it has a plan", (folder, agents, flags) => {
  const here = withReleased(folder);
  const released = releasedTable(folder);
  const report = () => JSON.parse(here.run(`report ${folder} --json --jobs 1`).stdout);
  expect(report()).toMatchObject(released);
  const { stdout } = here.run(arena(agents, `${SMALL}${flags} --out ${folder} --games 3 --seed 1`));
  expect(JSON.parse(stdout).games).toBe(1.5 * released.games);
  expect(report().comparisons).toEqual(JSON.parse(stdout).comparisons);
  expect(JSON.parse(here.read(`${folder}/plan.json`)).untilSure).toBe(folder === "sure");
});

test("a folder with released and newer logs still tells its seed", () => {
  const here = withReleased("duels");
  here.run(arena(THREE, `${SMALL} --out duels --games 3`));
  expect(here.run(arena(THREE, `${SMALL} --out duels --games 3 --seed 1`)).stderr).toContain(
    "9 games had been",
  );
});

test.each([
  ["another seed", "--seed 2"],
  ["a shard with another seed", "--seed 2 --shard 1/9"],
  ["other rules", "--seed 1 --close"],
])("a run with %s writes nothing, though its first game is missing", (_, flags) => {
  const here = withReleased("duels");
  rmSync(here.path("duels/0000001-random-v-hunt.jsonl"));
  const before = contentsOf(here, "duels");
  expect(here.run(arena(THREE, `${SMALL} --out duels --games 3 ${flags}`))).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("other agents, rules or seed"),
  });
  expect(contentsOf(here, "duels")).toEqual(before);
});

test("logs of two seeds in one folder are refused, and one of each is named", () => {
  const here = withReleased("duels");
  here.run(arena(THREE, `${SMALL} --out part --games 3 --seed 2 --shard 9/9`));
  cpSync(here.path("part"), here.path("duels"), { recursive: true });
  const before = contentsOf(here, "duels");
  const { status, stderr } = here.run(arena(THREE, `${SMALL} --out duels --games 3`));
  expect(status).toBe(1);
  expect(stderr).toMatch(/\.jsonl and .*\.jsonl are from runs/);
  expect(stderr).toContain("0000009");
  expect(contentsOf(here, "duels")).toEqual(before);
});
