import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { versionOf, withoutWrittenFiles } from "../../src/arena/bot-version.ts";
import { entrantsFrom } from "../../src/arena/entrants/entrants.ts";
import { logsIn } from "../../src/arena/folder.ts";
import { writePlan } from "../../src/arena/plan-file.ts";
import { planOfFolder, planRun } from "../../src/arena/planning.ts";
import { Schedule } from "../../src/arena/schedule.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { writeFiles } from "../support/submissions.ts";
import { tempFolder } from "../support/temp-folder.ts";

function gamesOf(plan) {
  const schedule = new Schedule(plan);
  return Array.from({ length: schedule.length }, (_, index) => schedule.at(index)).map((game) => ({
    game,
    setup: schedule.setupOf(game),
    fleets: schedule.fleetsFor(game),
  }));
}

/** Planning reads only the first line of a log, so no game is played. */
function store(plan) {
  for (const { game, setup } of gamesOf(plan)) {
    const [p1, p2 = { name: "referee", agent: "random" }] = game.pairing.map((place) => {
      const { label, program } = plan.entrants[place];
      return { name: label, agent: typeof program === "string" ? program : "bot" };
    });
    const start = { seq: 0, type: "game.started", format: 1, players: { p1, p2 }, ...setup };
    writeFiles(plan.out, { [game.name]: `${JSON.stringify(start)}\n` });
  }
  writePlan(plan.out, plan);
  return plan;
}

function contest(flags = {}, turns = "alternate") {
  const folder = tempFolder();
  writeFiles(folder, { "Ada/run": "python3 bot.py", "Ada/bot.py": "first", "Ada/data/weights": "1" });
  const out = join(folder, "out");
  const plan = (more = {}, rivals = ["b=hunt", "c=random"]) => {
    const options = { games: 2, seed: 1, sandbox: false, out, ...flags, ...more };
    return planRun(
      entrantsFrom([join(folder, "Ada"), ...rivals], options),
      { ...PRESETS.classic, turns },
      options,
    );
  };
  return { folder, out, plan, first: store(plan()) };
}

test("each game's seed is a hash of the run's, which is in no log", () => {
  const { first } = contest({ seed: undefined }, "solo");
  const setups = gamesOf(first).map(({ setup }) => setup);
  const seeds = setups.map(({ seed }) => seed).sort((a, b) => a - b);
  expect(first.seed).toMatch(/^[0-9a-f]{64}$/);
  expect(JSON.stringify(setups)).not.toContain(first.seed);
  expect(Math.min(...seeds.slice(1).map((seed, at) => seed - seeds[at]))).toBeGreaterThan(1000);
});

test.each([
  ["duels", {}, "alternate"],
  ["duels with the same fleets", { sameFleets: true }, "alternate"],
  ["a solo run", {}, "solo"],
])("in %s, only a game that is played again gets new fleets", (_, flags, turns) => {
  const { plan, first } = contest(flags, turns);
  const drawn = (each) => gamesOf(each).map(({ setup, fleets }) => JSON.stringify(fleets.p2 ?? setup.seed));
  const hasAda = gamesOf(first).map(({ game }) => game.log.labels.includes("Ada"));
  const second = store(plan({ redo: ["Ada"] }));
  const third = plan({ redo: ["Ada"] });
  const versions = [first, second, third].map(drawn);
  expect(hasAda.map((_, at) => new Set(versions.map((each) => each[at])).size)).toEqual(
    hasAda.map((has) => (has ? 3 : 1)),
  );
  expect(drawn(plan())).toEqual(drawn(second));
});

test("new fleets go to a damaged game, and to a new version whose logs were deleted", () => {
  const { folder, out, plan, first } = contest();
  const [{ game, setup }] = gamesOf(first);
  expect(new Schedule(first).setupOf({ ...game, replaces: "old-1" }).seed).not.toBe(setup.seed);
  for (const { file } of [...logsIn(out)]) rmSync(join(out, file));
  writeFiles(folder, { "Ada/bot.py": "a table of old games" });
  expect(gamesOf(plan())[0].setup.seed).not.toBe(setup.seed);
});

test.each([
  [{ "Ada/bot.py": "second" }, "its command or its code"],
  [{ "Ada/lib/more.py": "" }, "its command or its code"],
  [{ "Ada/data/weights": "2" }, "data/weights"],
  [{ "Ada/learned.json": "{}", "Ada/__pycache__/bot.pyc": "" }, undefined],
])("after %j is written, what has changed is %s", (files, changed) => {
  const { folder, plan } = contest();
  writeFiles(folder, files);
  expect(plan().entrants.map((entrant) => entrant.changed)).toEqual([changed, undefined, undefined]);
  expect(plan({ redo: ["Ada"] }).entrants[0].changed).toBeUndefined();
});

test("a data file that a bot writes while it plays is not a change", () => {
  const { folder, out, plan, first } = contest();
  writeFiles(folder, { "Ada/data/weights": "2" });
  writePlan(out, { ...first, entrants: first.entrants.map(withoutWrittenFiles) });
  expect(plan().entrants[0].changed).toBeUndefined();
});

test("a command's script is a part of the bot, and an installed interpreter is not", () => {
  const { folder } = contest();
  const program = { command: `/usr/bin/env python3 "${join(folder, "Ada/bot.py")}"` };
  const before = versionOf(program, []);
  writeFiles(folder, { "Ada/bot.py": "second" });
  expect(versionOf(program, []).version).not.toBe(before.version);
  expect(before.dataFiles).toBeUndefined();
});

test("another model is a change, for a bot that takes it from the environment", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  const { folder, plan } = contest();
  const changedWith = (model) => {
    vi.stubEnv("LLM_MODEL", model);
    return plan().entrants[0].changed;
  };
  expect(changedWith("alpha")).toBeUndefined();
  writeFiles(folder, { "Ada/bot.py": 'os.environ["LLM_MODEL"]' });
  store(plan({ redo: ["Ada"] }));
  expect(["alpha", "beta", ""].map(changedWith)).toEqual([undefined, "LLM_MODEL", undefined]);
});

test("another built-in opponent under one name is a change", () => {
  expect(contest().plan({}, ["b=density", "c=random"]).entrants[1].changed).toBeDefined();
});

test("another time limit needs every bot's games played again", () => {
  const { plan } = contest({ timeout: 500 });
  expect(() => plan({ timeout: 600 })).toThrow(/--timeout 500ms.* --redo Ada, or/);
  expect(plan({ timeout: 600, redo: ["Ada"] }).timeout).toBe(600);
});

test("shards that were played by two versions are not joined", () => {
  const [one, other] = [contest(), contest()];
  writeFiles(other.folder, { "Ada/bot.py": "second" });
  store(other.plan({ redo: ["Ada"] }));
  const name = "round002-Ada-v-b.jsonl";
  writeFiles(one.out, { [name]: readFileSync(join(other.out, name)) });
  expect(() => planOfFolder(one.out)).toThrow('more than one version of "Ada"');
});

test("a folder that was run until sure keeps the sequential test", () => {
  const { out, plan } = contest({ untilSure: true });
  expect(store(plan({ untilSure: undefined }))).toMatchObject({ untilSure: true, stopsWhenSure: undefined });
  expect(planOfFolder(out).untilSure).toBe(true);
});

test("logs without their plan go on only with the run's seed", () => {
  const { out, plan, first } = contest();
  rmSync(join(out, "plan.json"));
  expect(() => plan({ seed: undefined })).toThrow("has logs but no plan.json");
  expect(() => plan({ seed: 2 })).toThrow("other agents, rules or seed");
  expect(gamesOf(plan())).toEqual(gamesOf(first));
});

test.each([
  [(text) => text.slice(0, 50), "not valid JSON"],
  [(text) => text.replace('"label": "b"', '"label": "../b"'), '"entrants.1.label" must be'],
  [(text) => text.replace('"format": 1', '"format": 2'), '"format" must be 1'],
])("a damaged plan is refused (%#)", (damage, message) => {
  const { out } = contest();
  writeFileSync(join(out, "plan.json"), damage(readFileSync(join(out, "plan.json"), "utf8")));
  expect(() => planOfFolder(out)).toThrow(message);
});
