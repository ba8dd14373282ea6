import { expect, test } from "vitest";
import { answersTo, isHit } from "../../src/game/events.ts";
import { fleetSquares, PRESETS } from "../../src/game/rules.ts";
import { playOut } from "../support/play-out.ts";

async function meanShots(rules, level, games) {
  let shots = 0;
  for (let seed = 0; seed < games; seed++) {
    shots += (await playOut({ ...rules, turns: "solo" }, `level-${level}`, "random", seed)).state.sides.p1
      .shots;
  }
  return shots / games;
}

test.each([
  ["classic", 12],
  ["close", 4],
])("on %s each level needs clearly fewer shots than the one below", async (name, games) => {
  const rules = PRESETS[name];
  const means = await Promise.all([1, 2, 3, 4, 5].map((level) => meanShots(rules, level, games)));
  // Blind luck: the last of n ship squares among N comes at n (N + 1) / (n + 1) on average.
  const covered = fleetSquares(rules);
  const blind = (covered * (rules.rows * rules.columns + 1)) / (covered + 1);
  expect(Math.abs(means[0] / blind - 1)).toBeLessThan(0.1);
  for (const level of [1, 2, 3, 4]) expect(means[level]).toBeLessThan(0.9 * means[level - 1]);
  expect(means[4]).toBe(covered);
});

test.each(["alternate", "again", "salvo", "solo"])("level 5 never misses under %s", async (turns) => {
  for (const rules of Object.values(PRESETS)) {
    const { events } = await playOut({ ...rules, turns }, "level-5", "random", 1);
    expect(answersTo(events, "p1").map(isHit)).toEqual(new Array(fleetSquares(rules)).fill(true));
  }
});
