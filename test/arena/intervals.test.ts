import { expect, test } from "vitest";
import { shareInterval, Tally } from "../../src/arena/results/statistics.ts";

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
