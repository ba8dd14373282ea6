import { expect, test } from "vitest";
import { MeanPerShot, Tally } from "../../src/arena/results/statistics.ts";
import { randomFor } from "../../src/game/random-source.ts";
import { reviewOf } from "../../src/index.ts";
import { logsIn } from "../support/arena.ts";
import { workspace } from "../support/command.ts";

test("with one shot a game, the interval is Student's", () => {
  const [perShot, tally] = [new MeanPerShot(), new Tally()];
  for (const value of [3, 1, 4, 1, 5, 9]) {
    perShot.add(value, 1);
    tally.add(value);
  }
  for (const end of ["mean", "low", "high"]) expect(perShot.interval[end]).toBeCloseTo(tally.interval[end]);
});

test("the interval holds the true mean 19 times in 20, when a game's shots are all alike", () => {
  const random = randomFor("regret");
  let held = 0;
  for (let run = 0; run < 2000; run++) {
    const perShot = new MeanPerShot();
    for (let game = 0; game < 30; game++) {
      const shots = 20 + random.below(60);
      perShot.add(shots * random.fraction(), shots);
    }
    const { low, high } = perShot.interval;
    if (low < 0.5 && 0.5 < high) held++;
  }
  expect(Math.abs(held / 2000 - 0.95)).toBeLessThan(0.015);
});

test("--regret gives the mean of what each agent's reviews give, from a run or from its folder", () => {
  const here = workspace();
  const run = here.run("arena random hunt --size 5 --fleet 3,2 --games 4 --seed 1 --out run --regret --json");
  const { agents } = JSON.parse(run.stdout);
  for (const { name, regret } of agents) {
    const shots = logsIn(here, "run").flatMap((file) => {
      const events = here.events(`run/${file}`);
      return reviewOf(events).shots.filter(({ player }) => events[0].players[player].name === name);
    });
    const total = shots.reduce((sum, { chance, bestChance }) => sum + bestChance - chance, 0);
    expect(regret.mean).toBeCloseTo(total / shots.length, 4);
  }
  expect(agents[0].regret.low).toBe(0);
  expect(here.run("report run --regret").stdout).toContain(`${agents[0].regret.mean.toFixed(4)} (0 to `);
  expect(here.run("report run --regret --csv").stdout).toMatch(/,regret,regret_low,regret_high\n/);
  expect(here.run("report run --json").stdout).not.toContain("regret");
});

test("one game's regret has no interval", () => {
  const { stdout } = workspace().run(
    "arena random --size 3 --fleet 2 --games 1 --seed 1 --jobs 1 --regret --csv",
  );
  expect(stdout).toMatch(/,regret,regret_low,regret_high\n.*,[\d.]+,,\n$/);
});

test("with few games, an interval of shots stops at 0", () => {
  const here = workspace();
  here.run("arena random --turns solo --size 5 --fleet 1 --games 2 --seed 2 --out run");
  const [{ shots, score }] = JSON.parse(here.run("report run --json").stdout).agents;
  expect([shots.low, score.low]).toEqual([0, 0]);
  expect(here.run("report run").stdout).toContain(`${score.mean.toFixed(2)} (0 to ${score.high.toFixed(2)})`);
});
