import fc from "fast-check";
import { expect, test } from "vitest";
import { squaresOf } from "../../src/game/board/ship.ts";
import { allSquares, cellOf } from "../../src/game/board/square.ts";
import { answersTo } from "../../src/game/events.ts";
import { refusalFrom } from "../../src/game/refusal.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { asSolo } from "../../src/game/turns.ts";
import { hasFleet } from "../../src/odds/fleet-search.ts";
import { oddsFrom, QUICK, THOROUGH } from "../../src/odds/odds.ts";
import { Puzzle } from "../../src/odds/puzzle.ts";
import { seeds } from "../support/arbitraries.ts";
import { fleetsThatGive, tractableRules } from "../support/brute-force.ts";
import { playOut } from "../support/play-out.ts";
import { smallRules } from "../support/rules.ts";

const ESTIMATE_ONLY = { ...QUICK, counting: 0, recounting: 0 };

/** Another answer, in a form that the rules allow. */
function falsified({ square, result, ship }, { close, announce, fleet }) {
  const size = fleet.find((other) => other !== ship?.size);
  if (announce === "hit" && size) return { square, result: ship ? result : "hit", ship: { size } };
  if (result !== "miss") return { square, result: "miss" };
  return { square, result: close ? "close" : "hit" };
}

const answersOf = async (rules, seed, shooter = "level-2") =>
  answersTo((await playOut(asSolo(rules), shooter, "random", seed)).events, "p1");

test("odds, estimates and proofs agree with brute force under every rule, lies included", async () => {
  await fc.assert(
    fc.asyncProperty(
      tractableRules,
      seeds,
      fc.nat(),
      fc.option(fc.nat(), { freq: 2 }),
      async (rules, seed, cut, lie) => {
        const all = await answersOf(rules, seed);
        const answers = all.slice(0, cut % (all.length + 1));
        if (lie !== null && answers.length > 0)
          answers[lie % answers.length] = falsified(answers[lie % answers.length], rules);
        const fleets = fleetsThatGive(answers, rules);
        const counts = allSquares(rules).map(() => 0);
        for (const square of fleets.flat().flatMap(squaresOf)) counts[cellOf(square, rules)]++;

        if (fleets.length === 0)
          for (const effort of [THOROUGH, ESTIMATE_ONLY])
            expect(refusalFrom(() => oddsFrom(rules, answers, effort))?.code).toBe("impossible");
        else {
          const result = oddsFrom(rules, answers);
          expect(result).toMatchObject({ exact: true, layouts: String(fleets.length) });
          expect(result.odds.flat()).toEqual(counts.map((count) => count / fleets.length));
          const { odds, margin } = oddsFrom(rules, answers, ESTIMATE_ONLY);
          for (const [cell, chance] of odds.flat().entries()) {
            const truth = counts[cell] / fleets.length;
            const allowed = chance === 0 || chance === 1 ? 0 : Math.min(0.05, margin);
            expect(Math.abs(chance - truth)).toBeLessThanOrEqual(allowed);
          }
          const puzzle = new Puzzle(rules, answers);
          expect(counts.map((_, cell) => hasFleet(puzzle, cell, 1e6))).toEqual(
            counts.map((count) => count > 0),
          );
        }
      },
    ),
    { seed: 4, numRuns: 250 },
  );
});

test.each([
  [smallRules({ rows: 4, columns: 4 }), "264"],
  [smallRules({ rows: 5, columns: 5, fleet: [3, 3, 2, 2] }), "80688"],
  [{ ...PRESETS.hasbro, rows: 6, columns: 6 }, "3343568"],
  [PRESETS.hasbro, "15046987768"],
  [{ ...PRESETS.hasbro, gap: "all" }, "1925751392"],
  [smallRules({ rows: 10, columns: 10, fleet: Array(50).fill(1) }), "100891344545564193334812497256"],
])("the published count %#", (rules, layouts) => {
  expect(oddsFrom(rules, [], { ...THOROUGH, counting: 4 * THOROUGH.counting }).layouts).toBe(layouts);
});

test.each([
  ["an empty board, which is its own mirror image", ""],
  ["a board that is still symmetric", "A1 B3 C2"],
  ["a board that is not", "B3"],
])("a count that adds submarines by formula agrees with brute force on %s", (_, misses) => {
  const rules = smallRules({ rows: 6, columns: 6, fleet: [6, 6, 5, 1] });
  const answers = (misses.match(/\S+/g) ?? []).map((square) => ({ square, result: "miss" }));
  const fleets = fleetsThatGive(answers, rules);
  const counts = allSquares(rules).map(() => 0);
  for (const square of fleets.flat().flatMap(squaresOf)) counts[cellOf(square, rules)]++;
  const { layouts, odds } = oddsFrom(rules, answers);
  expect([layouts, odds.flat()]).toEqual([
    String(fleets.length),
    counts.map((count) => count / fleets.length),
  ]);
});

test("the published corner and centre of hasbro", () => {
  const { odds } = oddsFrom(PRESETS.hasbro, []);
  expect([odds[0][0], odds[4][5]]).toEqual([1_203_741_932 / 15_046_987_768, 3_214_027_020 / 15_046_987_768]);
});

test.each([PRESETS.classic, PRESETS.close, { ...PRESETS.hasbro, rows: 12, columns: 12 }])(
  "the empty $name board of $rows rows is exact",
  (rules) => {
    expect(oddsFrom(rules, []).exact).toBe(true);
  },
);
