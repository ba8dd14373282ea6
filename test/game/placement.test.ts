import fc from "fast-check";
import { expect, test } from "vitest";
import { assertFleetFits, randomFleet } from "../../src/game/board/placement.ts";
import { assertLegalFleet, formatShip } from "../../src/game/board/ship.ts";
import { randomFor } from "../../src/game/random-source.ts";
import { refusalFrom } from "../../src/game/refusal.ts";
import { playableRules, seeds } from "../support/arbitraries.ts";
import { smallRules } from "../support/rules.ts";

const times = (count, size) => new Array(count).fill(size);
const square = (size, fleet, gap = "none") => smallRules({ rows: size, columns: size, fleet, gap });
const layoutOf = (ships) => ships.map(formatShip).sort().join(";");

test("the 264 layouts of 3,2 on 4x4 are equally likely", () => {
  const each = 100;
  const counts = new Map();
  for (let seed = 0; seed < 264 * each; seed++) {
    const layout = layoutOf(randomFleet(square(4, [3, 2]), randomFor(seed)));
    counts.set(layout, (counts.get(layout) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  expect(counts.size).toBe(264);
  // The 99.9th percentile for 263 degrees of freedom.
  expect(chiSquare).toBeLessThan(339.6);
});

test("a random fleet is legal, and the same for the same seed", () => {
  fc.assert(
    fc.property(playableRules, seeds, (rules, seed) => {
      const ships = randomFleet(rules, randomFor(seed));
      expect(refusalFrom(() => assertLegalFleet(ships, rules))).toBeUndefined();
      expect(randomFleet(rules, randomFor(seed))).toEqual(ships);
    }),
    { seed: 1 },
  );
});

test("five carriers on 5x5 lie in both of their two layouts", () => {
  const fleets = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => randomFleet(square(5, times(5, 5)), randomFor(seed)));
  expect(new Set(fleets.map(layoutOf)).size).toBe(2);
});

test.each([
  ["100 submarines on 10x10", square(10, times(100, 1))],
  ["20 carriers on 10x10", square(10, times(20, 5))],
  ["50 submarines on 10x10, meeting at corners", square(10, times(50, 1), "sides")],
  ["25 submarines on 10x10, apart", square(10, times(25, 1), "all")],
  ["100 ships of 25 on 50x50", square(50, times(100, 25))],
  ["a ship that fits only one way round", smallRules({ rows: 9, columns: 2, fleet: [9, 9] })],
])("a crowded fleet is placed: %s", (_, rules) => {
  expect(refusalFrom(() => assertFleetFits(rules))).toBeUndefined();
  expect(refusalFrom(() => assertLegalFleet(randomFleet(rules, randomFor(1)), rules))).toBeUndefined();
});

test.each([
  ["bad-rules", "a ship longer than the board", square(4, [5])],
  ["bad-rules", "more ship squares than squares", square(3, [3, 3, 3, 1])],
  ["cannot-fit", "too many ships for the gap all", square(10, times(26, 1), "all")],
  ["cannot-fit", "too many ships for the gap sides", square(9, times(42, 1), "sides")],
  ["cannot-fit", "a fleet that the search rules out", square(3, [3, 3, 1], "sides")],
  // No 30x30 board can be tiled with ships of 9, but the search is too short to prove it.
  ["not-fitted", "a fleet on which the search gives up", square(30, times(100, 9))],
])("%s: %s", (code, _, rules) => {
  expect(refusalFrom(() => assertFleetFits(rules))?.code).toBe(code);
});
