import fc from "fast-check";
import { expect, test } from "vitest";
import { pValue } from "../../src/arena/results/exact-test.ts";
import { Tally } from "../../src/arena/results/statistics.ts";
import { sum } from "../../src/game/numbers.ts";

const ofScore = (wins, losses) => pValue(new Map().set(1, wins).set(-1, losses));

function ofDifferences(differences) {
  const tally = new Tally();
  for (const difference of differences) tally.add(difference);
  return pValue(tally.counts);
}

test("wins and losses get the binomial test", () => {
  expect([ofScore(0, 0), ofScore(3, 3), ofScore(4, 0), ofScore(0, 6)]).toEqual(
    [1, 1, 2 / 16, 2 / 64].map((p) => expect.closeTo(p, 12)),
  );
  expect(ofScore(60, 40)).toBeCloseTo(0.056888, 6);
  expect(ofScore(501_000, 499_000)).toBeCloseTo(0.0456, 4);
  expect(ofScore(5000, 0)).toBe(0);
});

test("differences get the share of all changes of sign that are as lopsided", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -9, max: 9 }), { maxLength: 10 }), (differences) => {
      const totals = differences.reduce((all, each) => all.flatMap((t) => [t + each, t - each]), [0]);
      const asLopsided = totals.filter((total) => Math.abs(total) >= Math.abs(sum(differences)));
      expect(ofDifferences(differences)).toBeCloseTo(asLopsided.length / totals.length, 10);
    }),
    { seed: 1 },
  );
});

test.each([10, 10_000])("many games, %i of each difference, follow the normal curve", (count) => {
  const differences = new Map();
  for (let size = 1; size <= 60; size++) differences.set(size, count).set(-size, count);
  const spread = Math.sqrt(sum([...differences].map(([size]) => size ** 2 * count)));
  // Each change of sign adds about 120 to the total.
  const turned = Math.round((1.96 * spread) / 120);
  for (let done = 0; done < turned; done++) {
    const size = 60 - (done % 2);
    differences.set(size, differences.get(size) + 1).set(-size, differences.get(-size) - 1);
  }
  expect(pValue(differences)).toBeCloseTo(0.052, 2);
});
