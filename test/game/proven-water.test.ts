import fc from "fast-check";
import { expect, test } from "vitest";
import { provenWater } from "../../src/game/board/proven-water.ts";
import { formatSquare, squareAt } from "../../src/game/board/square.ts";
import { answersTo } from "../../src/game/events.ts";
import { fold } from "../../src/game/fold.ts";
import { oddsFrom } from "../../src/odds/odds.ts";
import { playableRules, seeds } from "../support/arbitraries.ts";
import { given } from "../support/log-builder.ts";
import { playOut } from "../support/play-out.ts";

const provenIn = ({ sides, rules }) =>
  [...provenWater(sides.p1.radar, rules)].map((cell) => squareAt(cell, rules));

test.each([
  ["a wreck, where ships never touch", { gap: "all" }, "B2 B3 B4", "A1 A2 A3 A4 A5 B1 B5 C1 C2 C3 C4 C5"],
  ["a wreck, where corners may meet", { gap: "sides" }, "B2 B3 B4", "A2 A3 A4 B1 B5 C2 C3 C4"],
  ["one hit", { gap: "all" }, "B3", "A2 A4 C2 C4"],
  ["two hits in a row", { gap: "sides" }, "B2 B3", "A2 A3 C2 C3"],
  ["a plain miss under close", { close: true }, "D1", "C1 D2"],
  ["a wreck, where ships may touch", {}, "B2 B3 B4", ""],
])("the water around %s", (_, rules, shots, water) => {
  const { state } = given({ p2: "B2-B4 D4-D5", turns: "solo", ...rules }).shoot(shots);
  expect(provenIn(state).map(formatSquare).sort().join(" ")).toBe(water);
});

test("no fleet that fits the answers has a ship on proven water", async () => {
  let checked = 0;
  const rulesThatProve = playableRules.filter(({ gap, close }) => gap !== "none" || close);
  await fc.assert(
    fc.asyncProperty(rulesThatProve, seeds, fc.integer({ min: 8, max: 70 }), async (rules, seed, length) => {
      const events = (await playOut(rules, "level-2", "random", seed)).events.slice(0, length);
      const { exact, odds } = oddsFrom(rules, answersTo(events, "p1"));
      const proven = provenIn(fold(events));
      expect([exact, proven.filter(({ row, column }) => odds[row][column] > 0)]).toEqual([true, []]);
      checked += proven.length;
    }),
    { numRuns: 80, seed: 1 },
  );
  expect(checked).toBeGreaterThan(200);
});
