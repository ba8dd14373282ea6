import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { basisInWords, chanceInWords } from "../../src/app/words/odds-words.ts";
import { gradeShots, scorecardOf } from "../../src/coach/grades.ts";
import { squaresOf } from "../../src/game/board/ship.ts";
import { squareOf } from "../../src/game/board/square.ts";
import { answersTo } from "../../src/game/events.ts";
import { sum } from "../../src/game/numbers.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { parseLog } from "../../src/index.ts";
import { approximate } from "../../src/odds/approximation.ts";
import { oddsFrom, QUICK, THOROUGH } from "../../src/odds/odds.ts";
import { Puzzle } from "../../src/odds/puzzle.ts";
import { given } from "../support/log-builder.ts";
import { playOut } from "../support/play-out.ts";

const ESTIMATE_ONLY = { ...QUICK, counting: 0, recounting: 0 };
const TEN_SHIPS = { ...PRESETS.classic, fleet: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2], announce: "sunk" };
const LONG_SHIPS = { ...PRESETS.classic, rows: 12, columns: 12, fleet: [11, 10, 9, 8, 7, 6, 5] };
const PACKED = { ...TEN_SHIPS, gap: "all", fleet: [4, 4, 4, 3, 3, 3, 3, 3, 2, 2, 1, 1, 1, 1, 1, 1, 1] };
const LARGE_FLEET = [10, 9, 8, 7, 6, 5, 4, 3, 2].flatMap((size) => [size, size, size]);
const crowded = parseLog(readFileSync("test/odds/cases/crowded.jsonl")).events;

const soloGame = async (rules, seed) =>
  (await playOut({ ...rules, turns: "solo" }, "random", "random", seed)).events;
const gradesOf = (events, ...seqs) => [...gradeShots(events, (seq) => seqs.includes(seq))];
const chanceAt = ({ odds }, name) => odds[squareOf(name).row][squareOf(name).column];

test.each([
  ...Object.values(PRESETS).map((rules) => [rules.name, rules, 0.3]),
  ["ten ships", TEN_SHIPS, 0.55],
  ["ten ships apart", { ...TEN_SHIPS, gap: "all" }, 0.3],
  ["ten ships and close", { ...TEN_SHIPS, close: true }, 0.45],
  ["long ships", LONG_SHIPS, 0.3],
])("an estimate is within 5 points and its margin of the count: %s", async (_, rules, share) => {
  const all = answersTo(await soloGame(rules, 1), "p1");
  const answers = all.slice(0, share * all.length);
  const [exact, estimate] = [THOROUGH, ESTIMATE_ONLY].map((effort) => oddsFrom(rules, answers, effort));
  expect([exact.exact, estimate.exact, estimate.layouts]).toEqual([true, false, null]);
  const estimated = estimate.odds.flat();
  const errors = exact.odds.flat().map((chance, cell) => Math.abs(chance - estimated[cell]));
  expect(Math.max(...errors)).toBeLessThan(Math.min(0.05, estimate.margin));
  expect(oddsFrom(rules, answers, ESTIMATE_ONLY)).toEqual(estimate);
});

test("late on a half-full board, the margin stays narrow", async () => {
  const rules = { ...TEN_SHIPS, fleet: [5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 3, 2, 2] };
  const all = answersTo(await soloGame(rules, 2), "p1");
  expect(oddsFrom(rules, all.slice(0, 0.6 * all.length), ESTIMATE_ONLY).margin).toBeLessThan(0.08);
});

test("a board that is nearly too full for its fleet is sampled longer, until its mirror images agree", () => {
  const { odds, margin } = oddsFrom(PACKED, [], { ...THOROUGH, counting: 0 });
  const gaps = odds.flatMap((line, row) =>
    line.map((chance, column) => Math.abs(chance - odds[column][row])),
  );
  expect(Math.max(...gaps)).toBeLessThan(0.05);
  expect(margin).toBeLessThan(0.06);
});

test.each([
  ["that it would not settle", PACKED, 2],
  ["that is large", { ...TEN_SHIPS, rows: 20, columns: 20, fleet: LARGE_FLEET }, 30],
])("no one waits for longer sampling on a board %s", (_, rules, times) => {
  const patient = { ...QUICK, mostSampling: times * QUICK.sampling };
  expect(oddsFrom(rules, [], patient)).toEqual(oddsFrom(rules, [], QUICK));
});

test("long ships crowd each other: A6 is 45%, as plain sampling finds", () => {
  expect(Math.abs(chanceAt(oddsFrom(LONG_SHIPS, [], QUICK), "A6") - 0.455)).toBeLessThan(0.03);
});

test("a crowded position with only 60 fleets is counted in a review", () => {
  const odds = oddsFrom(crowded[0].rules, answersTo(crowded.slice(0, 190), "p1"), QUICK);
  expect([odds.layouts, chanceAt(odds, "C6")]).toEqual(["60", 1 / 2]);
  expect(gradesOf(crowded, 190)).toMatchObject([{ chance: 1 / 3, best: "E10", bestChance: 1, exact: true }]);
});

test("a shot that cannot be counted does not stop an earlier one from being counted", () => {
  // Each `?` adds to what a count must keep track of.
  const scene = given({ rows: 14, columns: 14, p2: "B1-B3 D5-D7 G2-G4", turns: "solo", close: true });
  const [last, ...earlier] = gradeShots(scene.shoot("C2 E6 F3 C6 H2").events);
  expect([last.exact, earlier.at(-1).exact]).toEqual([false, true]);
});

test("a russian shot with just over half the best chance is not poor", () => {
  const { events } = given({
    ...PRESETS.russian,
    turns: "solo",
    p2: "D1-G1 I1-I3 H7-H9 D4-D5 E8-F8 A9-A10 A6 B1 F6 F10",
  }).shoot("D10 E2 A7 G3 I9 F3 I6 E9 F5 C1 H7 B4 B7 G10 C9 D9 H6 F9 A8 J4 B2 F10 H3 C5");
  const [grade] = gradeShots(events);
  expect(grade).toMatchObject({ square: "C5", best: "H8", exact: false, mark: null });
  // The counted odds.
  expect(Math.abs(grade.chance - 0.2605) + Math.abs(grade.bestChance - 0.4689)).toBeLessThan(0.03);
});

test("a shot is poor only by more than the estimate's margin", () => {
  const seqs = crowded.filter(({ type, seq }) => type === "shot.fired" && seq < 70).map(({ seq }) => seq);
  const grades = gradesOf(crowded, ...seqs).filter(({ exact }) => !exact);
  const belowHalf = grades.filter(({ chance, bestChance }) => chance < bestChance / 2);
  const poor = grades.filter(({ mark }) => mark === "poor");
  expect(poor.length).toBeGreaterThan(0);
  expect(poor.length).toBeLessThan(belowHalf.length);
  for (const { chance, bestChance, margin } of poor) expect(bestChance - 2 * chance).toBeGreaterThan(margin);
});

test("a shot is among the worst only by more than its margin", () => {
  const shot = { player: "p1", square: "A1", result: "miss", best: "B2", bestChance: 0.3, mark: null };
  const grades = [
    { ...shot, seq: 4, chance: 0.2, margin: 0.15 },
    { ...shot, seq: 7, chance: 0.25, margin: 0.01 },
  ];
  expect(scorecardOf(grades, "p1").worst).toEqual([grades[1]]);
});

test.each([
  [160, QUICK],
  [200, QUICK],
  [160, { ...QUICK, sampling: 0 }],
])("on a crowded 20x20 after %i shots, nothing unproved is certain", async (shots, effort) => {
  const rules = { ...TEN_SHIPS, rows: 20, columns: 20, fleet: LARGE_FLEET };
  const events = await soloGame(rules, 1);
  const answers = answersTo(events, "p1").slice(0, shots);
  const estimate = oddsFrom(rules, answers, effort);
  const { ships } = events.find(({ type, player }) => type === "fleet.placed" && player === "p2");
  expect(ships.flatMap(squaresOf).filter(({ row, column }) => !(estimate.odds[row][column] > 0))).toEqual([]);
  expect(estimate.odds.flat().filter((chance) => chance === 1)).toHaveLength(
    answers.filter(({ result }) => result !== "miss").length,
  );
  expect(basisInWords(estimate)).toMatch(/^A rough guess/);
});

test("a board too large to count is estimated", () => {
  const fleet = Array.from({ length: 60 }, (_, index) => 1 + (index % 12));
  const { exact, odds } = oddsFrom({ ...PRESETS.classic, rows: 50, columns: 50, fleet }, [], QUICK);
  expect(exact).toBe(false);
  expect(sum(odds.flat())).toBeCloseTo(390);
});

test("only a proof is printed as 0% or 100%, and an estimate states its margin", () => {
  expect([0, 1e-6, 0.5, 1 - 1e-6, 1].map((chance) => chanceInWords(chance, false))).toEqual([
    "0%",
    "<1%",
    "~50%",
    ">99%",
    "100%",
  ]);
  expect(basisInWords({ exact: false, layouts: null, odds: [], margin: 0.012 })).toMatch(/within 2 points/);
});

test("a margin covers what caution moved a poor sample by", () => {
  const puzzle = new Puzzle(PRESETS.hasbro, []);
  const errors = new Float64Array(100).fill(0.2, 1);
  const poor = { chances: new Float64Array(100).fill(1, 0, 17), errors, draws: 20, layouts: 1e10 };
  const { chances, margins } = approximate(puzzle, poor);
  expect(chances[0]).toBeLessThan(0.85);
  expect(chances[0] + margins[0]).toBeGreaterThan(1);
});
