import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { watersBefore } from "../../src/app/maps/shot-position.ts";
import { reviewLines } from "../../src/app/review/review-lines.ts";
import { presentReview } from "../../src/app/review/review-presenter.ts";
import { setbackOf } from "../../src/coach/aim.ts";
import { reviewOf } from "../../src/coach/review.ts";
import { shotsBy } from "../../src/coach/shots.ts";
import { Debugger } from "../../src/debugger/debugger.ts";
import { mean, sum } from "../../src/game/numbers.ts";
import { randomFor } from "../../src/game/random-source.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { parseReading } from "../../src/log/parse.ts";
import { given } from "../support/log-builder.ts";
import { playOut } from "../support/play-out.ts";
import { smallRules } from "../support/rules.ts";

const reviewOfFile = (name) => reviewOf(parseReading(readFileSync(`test/coach/games/${name}.jsonl`)).events);
const figuresOf = ({ account }) => account.shares.map(({ figure }) => Number(figure));

test.each([
  ["5x5", smallRules({ rows: 5, columns: 5, fleet: [3, 2, 2] })],
  ["salvos", smallRules({ rows: 6, columns: 6, fleet: [3, 2, 2, 1], turns: "salvo" })],
  ["a small russian", { ...PRESETS.russian, rows: 6, columns: 6, fleet: [3, 2, 1, 1] }],
  ["close, with salvos", smallRules({ rows: 6, columns: 6, close: true, turns: "salvo", shots: 3 })],
  ["a strip with no sizes told", smallRules({ rows: 2, columns: 12, fleet: [4, 2, 2], announce: "sunk" })],
])("density's aim against itself is about 0 on %s", async (_, rules) => {
  for (let seed = 0; seed < 3; seed++) {
    const { events } = await playOut(rules, "density", "density", seed);
    // Without its end, the review skips the slow trials of the fleets.
    const { players } = reviewOf(events.slice(0, -1));
    for (const { chanceAccount } of Object.values(players))
      expect(Math.abs(chanceAccount.aim)).toBeLessThan(0.1);
  }
});

test("a shot costs the same whatever its answer, and a wasted one about a shot", () => {
  const costOfLast = (p2, shots) => {
    const { events, state } = given({ rows: 6, columns: 6, p2, turns: "solo" }).shoot(shots);
    return setbackOf(state.rules, shotsBy("p1", events).at(-1)).shots;
  };
  expect(costOfLast("A1-A3", "A1")).toBeGreaterThan(0);
  expect(costOfLast("A1-A3", "A1")).toBe(costOfLast("D1-D3", "A1"));
  expect(costOfLast("A1-A3", "A1 A2 A3")).toBe(0);
  expect(costOfLast("A1-A3", "A1 A2 F6")).toBeCloseTo(1, 0.5);
});

test("aim accounts for the shots that a blind player needs beyond density's", async () => {
  const rules = smallRules({ rows: 5, columns: 5, turns: "solo" });
  const [lost, extra] = [[], []];
  for (let seed = 0; seed < 40; seed++) {
    const shotsOf = async (agent) => shotsBy("p1", (await playOut(rules, agent, "random", seed)).events);
    const blind = await shotsOf("random");
    lost.push(sum(blind.map((shot) => setbackOf(rules, shot).shots)));
    extra.push(blind.length - (await shotsOf("density")).length);
  }
  expect(mean(extra)).toBeGreaterThan(8);
  expect(Math.abs(mean(lost) - mean(extra))).toBeLessThan(2);
});

test("where each ship fires, a blind player's defeats are put down to aim, and not to luck", async () => {
  const rules = smallRules({ rows: 6, columns: 6, fleet: [3, 3, 2, 2], turns: "salvo" });
  const figures = [];
  for (let seed = 0; seed < 20; seed++) {
    const { events } = await playOut(rules, "random", "density", seed);
    figures.push(figuresOf(presentReview(reviewOf(events.slice(0, -1)), "p1")));
  }
  expect(mean(figures.map(([aim]) => aim))).toBeLessThan(-60);
  expect(Math.abs(mean(figures.map(([, , luck]) => luck)))).toBeLessThan(20);
});

test("the verdict follows from the figures under it, whatever they are", () => {
  const review = reviewOf(given({ p2: "A1-A2" }).shoot("A1 D4 A2").events);
  const random = randomFor("verdicts");
  // Aim and luck are as the winner had them.
  const claims = {
    "mostly on aim": (aim, luck) => aim > 2 * luck && luck > -10,
    "mostly on luck": (aim, luck) => luck > 2 * aim && aim > -10,
    "on aim, in spite of (bad|good) luck": (aim, luck) => luck <= -10 && aim > 0,
    "on luck, in spite of (worse|better) aim": (aim, luck) => aim <= -10 && luck > 0,
    "on aim and luck alike": (aim, luck) => aim <= 2 * luck && luck <= 2 * aim && aim > 0,
    "as was likely from the start": (aim, luck) => aim + luck < 10,
  };
  const seen = new Set();
  for (let run = 0; run < 500; run++) {
    const [start, aim, slips] = [random.fraction(), -random.fraction(), random.fraction()];
    const players = {
      p1: { ...review.players.p1, chanceAccount: { start, aim, luck: 1 - start - aim - slips } },
      p2: { ...review.players.p2, chanceAccount: { start: 1 - start, aim: -slips, luck: 0 } },
    };
    for (const [you, sign] of Object.entries({ p1: 1, p2: -1 })) {
      const page = presentReview({ ...review, players }, you);
      const [own, enemy, luck] = figuresOf(page);
      const [from, to] = page.account.caption.match(/\d+/g).map(Number);
      const claim = Object.keys(claims).find((words) => page.verdict.match(words));
      seen.add(claim);
      expect(claims[claim](sign * (own + enemy), sign * luck), `${page.verdict} ${figuresOf(page)}`).toBe(
        true,
      );
      expect(page.verdict).not.toMatch(sign > 0 ? /good|better/ : /bad|worse/);
      expect([own + enemy + luck, to]).toEqual([to - from, sign > 0 ? 100 : 0]);
    }
  }
  expect(seen.size).toBe(Object.keys(claims).length);
});

test("density's win over itself in salvos is luck", () => {
  const page = presentReview(reviewOfFile("aim-salvo"), "p1");
  expect(page.verdict).toBe("You won mostly on luck.");
  for (const aim of figuresOf(page).slice(0, 2)) expect(Math.abs(aim)).toBeLessThan(10);
});

test("a review has one figure for luck, even where few hits came with a lucky win", () => {
  const review = reviewOfFile("luck-classic");
  const page = presentReview(review, "p1");
  const text = reviewLines(review, "p1", 100)
    .flat(2)
    .filter((part) => typeof part === "string")
    .join("");
  expect(page.scores[0]).toBe("You: 18 of 69 hit (26%), 20.6 expected, 0 wasted, 24 poor");
  expect(text.match(/luck [-+]?\d+/gi)).toEqual([`Luck ${page.account.shares[2].figure}`]);
  expect(sum(figuresOf(page))).toBe(51);
});

test("a salvo's lesson shows none of that salvo's answers", () => {
  const { events, state } = given({ rows: 6, columns: 6, p2: "C3-C5", turns: "salvo", shots: 2 }).shoot(
    "C3 C4 F6 F5 A6 F1",
  );
  const [{ seq }] = reviewOf(events).players.p1.lessons;
  const before = watersBefore(events, { seq, player: "p1" }).tiles;
  expect(before.join("").replaceAll(".", "")).toBe("xx");
  const session = new Debugger({ events, state }, { viewer: "p1" });
  session.showLesson(seq);
  expect(session.current.state.sides.p1.radar).toEqual(before);
});

test("a resignation's sentence and figures give the same chance", () => {
  const { events } = given({ rows: 6, columns: 6, p2: "C3-C5", turns: "salvo", shots: 2 })
    .shoot("C3 C4 F6 F5")
    .resign("p1");
  const { verdict, account } = presentReview(reviewOf(events), "p1");
  expect([verdict, account.caption]).toEqual([
    expect.stringContaining("at 99%"),
    expect.stringContaining("to 99%"),
  ]);
});
