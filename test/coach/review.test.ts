import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { presentReview } from "../../src/app/review/review-presenter.ts";
import { reviewView } from "../../src/app/review/review-view.ts";
import { tryFleet } from "../../src/coach/fleet-trial.ts";
import { reviewOf } from "../../src/coach/review.ts";
import { forecastsIn, openingChance } from "../../src/coach/win-chance.ts";
import { sum } from "../../src/game/numbers.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { parseReading } from "../../src/log/parse.ts";
import { forkOf } from "../../src/referee/fork.ts";
import { given } from "../support/log-builder.ts";
import { playOut } from "../support/play-out.ts";
import { fleet, smallRules } from "../support/rules.ts";

const SMALL = smallRules({ rows: 6, columns: 6, fleet: [3, 2] });
const winChances = ({ events }) => reviewOf(events).shots.map(({ winChance }) => winChance);
const solo = (p2) => given({ rows: 8, columns: 8, p2, turns: "solo" });

function finished(steps) {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

test("a wounded ship that is left for nine shots is one lesson, and a second ship is another", () => {
  const { events } = solo("D3-D5 G6-G7").shoot("D4 A1 A3 A5 A7 B8 F1 G2 H1 H3 D5 D3 G6 B2 B4");
  const review = reviewOf(events);
  expect(review.players.p1.lessons.map(({ reason, shots, square }) => [reason, shots, square])).toEqual([
    ["wounded-left", [2, 3, 4, 5, 6, 7, 8, 9, 10], "A1"],
    ["wounded-left", [14, 15], "B2"],
  ]);
  expect(presentReview(review, "p1").lessons[0]).toMatchObject({
    when: "9 shots, 2nd to 10th",
    why: expect.stringMatching(/^Your 2nd shot: The ship hit at D4 .* was better/),
  });
});

test("a sure hit that is passed over again and again costs one hit", () => {
  const [lesson] = reviewOf(solo("A1-A3").shoot("A1 A2 H1 H3 H5 H7").events).players.p1.lessons.filter(
    ({ better }) => better === "A3",
  );
  expect([lesson.shots, lesson.cost]).toEqual([[3, 4, 5, 6], 1]);
});

test("with one submarine each, the win chances are near those that arithmetic gives", () => {
  // The mover, with a squares left against b, wins unless the other needs fewer shots.
  const mover = (a, b) => sum(Array.from({ length: a }, (_, misses) => Math.max(0, b - misses))) / (a * b);
  const game = given({ rows: 5, columns: 5, p2: "E5" }).shoot("A1 A1 A2 A2 A3 A3 E5");
  const truth = [24, 24, 23, 23, 22, 22].map((left, shot) => 1 - mover(left + 1 - (shot % 2), left));
  for (const [shot, chance] of winChances(game).entries())
    expect(Math.abs(chance - (truth[shot] ?? 1))).toBeLessThan(0.01);
});

test("win chances follow from the answers so far, and from neither fleet", () => {
  const game = (p1, p2, shots) => winChances(given({ rows: 6, columns: 6, p1, p2 }).shoot(shots));
  const one = game("A1-A3 F1-F2", "C2-C4 F5-F6", "C3 A1 D3 E5 C2 A2");
  expect(game("A1-C1 E3-E4", "C3-C5 A5-A6", "C3 A1 D3 E5")).toEqual(one.slice(0, 4));
  expect(new Set(one).size).toBe(6);
});

test("a sure last hit wins for whoever shoots next, which the rules of turns decide", () => {
  const last = (turns, shots, more = {}) =>
    winChances(given({ rows: 6, columns: 6, p2: "A1-A3", turns, ...more }).shoot(shots));
  expect(last("alternate", "A1 A1 A2 A2").at(-1)).toBeLessThan(0.02);
  expect(last("again", "A1 F6 A1 A2").at(-1)).toBeGreaterThan(0.98);
  // p2's second hit leaves it a shot of its salvo, which is not answered yet.
  expect(last("salvo", "A1 A2 F6 A1 A2 F6", { shots: 3 }).slice(-2)).toEqual([
    expect.toSatisfy((chance) => chance > 0.9),
    expect.toSatisfy((chance) => chance < 0.1),
  ]);
});

test("there is no win chance alone, without an answer, or from a false answer on", () => {
  expect(winChances(solo("A1-A2").shoot("A1 B1 A2"))).toEqual([null, null, null]);
  expect(winChances({ events: given().shoot("A1 B1").events.slice(0, 8) })).toEqual([
    expect.any(Number),
    null,
  ]);
  // With B2, A1 and C3 all water, no cruiser fits.
  const { events } = given({ rows: 3, columns: 3, p2: "C1-C3", hidden: ["p2"] }).shoot("B2 A1 A1 A2 C3");
  const lied = events.map((event) => (event.result === "hit" ? { ...event, result: "miss" } : event));
  expect(winChances({ events: lied }).map((chance) => chance === null)).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
  expect(reviewOf([]).shots).toEqual([]);
});

test("favourites win about as often as forecast", async () => {
  const favourites = [];
  for (let seed = 0; seed < 120; seed++) {
    const { events, state } = await playOut(SMALL, "density", "density", seed);
    const { shot, winChance: chance } = [...forecastsIn(events)].slice(0, 14).at(-1);
    favourites.push([Math.max(chance, 1 - chance), Number(chance > 0.5 === (shot.player === state.winner))]);
  }
  const [forecast, won] = [0, 1].map((part) => sum(favourites.map((pair) => pair[part])) / favourites.length);
  expect(forecast).toBeGreaterThan(0.62);
  expect(Math.abs(forecast - won)).toBeLessThan(0.1);
  expect(openingChance(PRESETS.hasbro)).toBeCloseTo(0.515, 1);
});

test("aim and luck add up to the result, and blind shots are put down to aim", async () => {
  const totals = { blind: 0, careful: 0 };
  for (let seed = 0; seed < 8; seed++) {
    const { events, state } = await playOut(SMALL, "random", "density", seed);
    const review = reviewOf(events);
    const [own, enemy] = [review.players.p1.chanceAccount, review.players.p2.chanceAccount];
    const end = Number(state.winner === "p1");
    expect(own.start + own.aim + own.luck - enemy.aim - enemy.luck).toBeCloseTo(end);
    const figures = presentReview(review, "p1").account.shares.map(({ figure }) => Number(figure));
    expect(sum(figures)).toBe(100 * end - Math.round(100 * own.start));
    totals.blind += own.aim / 8;
    totals.careful += enemy.aim / 8;
  }
  expect(totals.blind).toBeLessThan(Math.min(0, totals.careful) - 0.15);
});

test("a blind hit on the one submarine is luck, and the turning point", () => {
  const review = reviewOf(given({ rows: 5, columns: 5, p2: "E5" }).shoot("A1 E5").events);
  expect(presentReview(review, "p1")).toMatchObject({
    verdict: "You lost mostly on luck.",
    turningPoints: [{ text: "Red's 1st shot, E5: sunk", change: "50% → 0%", isGood: false }],
    graph: { title: "Your chance of winning (rough)" },
  });
});

test("a loss to an expert that knew the person's habits is not put down to luck", () => {
  const { events } = given({ rows: 5, columns: 5, p2: "E5" }).shoot("A1 E5");
  const knowledge = { games: 9, hiding: "uniform", placements: "32" };
  const page = presentReview(reviewOf(events.with(0, { ...events[0], knowledge })), "p1");
  expect(page.verdict).toBe("You lost, and Red had learned where your ships tend to lie.");
  expect(page.account.shares.at(-1).label).toBe("Luck and habits");
});

test("a shot that is never answered is no lesson", () => {
  const { events } = given({ p2: "B2-B3", turns: "salvo", shots: 2 }).shoot("B2 A2 D4 D5 B3 D5");
  const { shots, players } = reviewOf(events);
  expect([shots.at(-1).mark, shots.at(-1).result, players.p1.lessons]).toEqual([null, null, []]);
});

test("the verdict says whose habit it names", () => {
  const { events } = given({ p2: "B2-B4" }).shoot("B3 D5 D5 D4 A1").resign("p2");
  expect(presentReview(reviewOf(events), undefined, "p1").verdict).toMatch(
    /Red resigned.*Blue's costliest habit/,
  );
});

test("the review of a fork names those who fired before it, as far as it keeps their shots", () => {
  const { events, state } = given({ p2: "B2-B4" }).shoot("A1 A1 A2 A2");
  const seated = (agent) => ({ ...state.players, p2: { name: agent, agent } });
  const earlier = (fork) => presentReview(reviewOf(fork), "p1").scores.slice(2);
  const fork = forkOf(events, "a.jsonl", seated("hunt"));
  expect(earlier(fork)).toEqual([`Red played p2 up to event ${state.seq}.`]);
  expect(earlier(forkOf(fork.slice(0, 9), "b.jsonl", seated("hunt")))).toEqual([
    "Red played p2 up to event 8.",
  ]);
  expect(forkOf(events, "a.jsonl", state.players)[0].note).toBeUndefined();
});

test("a fleet in the middle falls sooner than one in the corners, and a hidden one is not judged", () => {
  const [middle, corners] = ["C2-C4 D3-D4", "A1-A3 F5-F6"].map((ships) =>
    finished(tryFleet(SMALL, fleet(ships))),
  );
  expect(middle.random).toBe(corners.random);
  expect(middle.lasts).toBeLessThan(middle.random);
  expect(corners.lasts).toBeGreaterThan(middle.random);
  const open = given({ p2: "A1-A2" }).shoot("A1 B1");
  expect(reviewOf(open.events).players.p1.fleet).toBe(null);
  expect(reviewOf(open.shoot("A2").events).players.p1.fleet).not.toBe(null);
  const { players } = reviewOf(given({ p2: "A1-A2", hidden: ["p2"] }).shoot("A1 B1 A2").events);
  expect(players.p2.fleet).toBe(null);
});

test("with many ships wounded and a submarine unfound, no forecast is near certain", () => {
  const { events } = parseReading(readFileSync("fixtures/example-classic.jsonl"));
  const chances = [...forecastsIn(events.slice(0, 200))].map(({ winChance }) => winChance);
  expect(Math.max(...chances.map((chance) => Math.abs(chance - 0.5)))).toBeLessThan(0.25);
});

test("the rows, counts and lessons agree about a salvo that was never answered", () => {
  const log = given({ rows: 8, columns: 8, p2: "D3-D5 G6-G7", turns: "salvo", shots: 3 }).shoot(
    "D4 A1 A8 A1 A2 A3",
  );
  for (const square of ["H1", "H8"]) log.fire(square);
  for (const events of [[...log.events], log.resign("p1").events]) {
    const { shots, players } = reviewOf(events);
    expect(shots.filter(({ result }) => !result).map(({ mark }) => mark)).toEqual([null, null]);
    const marked = shots.filter(({ player, mark }) => player === "p1" && mark);
    expect(players.p1.poor).toBe(marked.length);
    expect(players.p1.lessons.flatMap((lesson) => lesson.shots)).toHaveLength(marked.length);
  }
});

test("the worst shot that a page opens is the one that the text names, even without a mark", () => {
  const review = reviewOf(solo("D3-D5 G6-G7").shoot("A3").events);
  expect(review.shots[0].mark).toBeNull();
  expect(reviewView(review, "p1")).toMatchObject({
    worst: review.shots[0].seq,
    worstShot: expect.stringContaining("the 1st, A3"),
  });
});

test("a review names the worst shot, and does not let an aim of 0 pass as faultless", () => {
  const review = reviewOf(solo("D3-D5 G6-G7").shoot("D4 D3 A1").events);
  const withAim = (aim) => {
    Object.assign(review.players.p1.shotAccount, { aim });
    return presentReview(review, "p1");
  };
  expect(withAim(0).worstShot).toMatch(/^Your worst shot was the 3rd, A1: .* at D[25]\.$/);
  expect(withAim(0).scores.at(-1)).toMatch(/not faultless.* 1 wasted or poor shot/);
  expect(withAim(-2).scores.join()).not.toContain("faultless");
});
