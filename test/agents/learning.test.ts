import { expect, test } from "vitest";
import { builtIn } from "../../src/agents/built-in.ts";
import { shareInterval, Tally } from "../../src/arena/statistics.ts";
import { sum } from "../../src/core/numbers.ts";
import { PRESETS } from "../../src/core/rules.ts";
import { playWholeGame } from "../../src/engine/whole-game.ts";
import { fleet } from "../support/rules.ts";

async function shotsAgainst(agent) {
  const p1 = builtIn("expert");
  const p2 = Object.assign(builtIn("random"), {
    seat: { name: "creature of habit", agent },
    place: () => fleet("A1-A5 J7-J10 C10-E10 G1-I1 J3-J4"),
  });
  const shots = [];
  for (let seed = 0; seed < 30; seed++) {
    shots.push(
      (await playWholeGame({ p1, p2 }, { rules: { ...PRESETS.hasbro, turns: "solo" }, first: "p1", seed }))
        .state.sides.p1.shots,
    );
  }
  return sum(shots.slice(-5)) / 5;
}

test("the expert learns where a program puts its ships, but not where a person does", async () => {
  expect(await shotsAgainst("bot")).toBeLessThan(25);
  expect(await shotsAgainst("human")).toBeGreaterThan(35);
});

test("the intervals are the textbook ones", () => {
  const tally = new Tally();
  for (const value of [2, 4, 4, 4, 5, 5, 7, 9]) tally.add(value);
  expect(tally.interval.high).toBeCloseTo(6.79, 1);
  expect(tally.percentile(0.5)).toBe(4);
  expect(shareInterval(8, 10)).toEqual({
    mean: 0.8,
    low: expect.closeTo(0.49, 2),
    high: expect.closeTo(0.943, 2),
  });
});
