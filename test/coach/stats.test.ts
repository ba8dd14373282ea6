import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { statsView } from "../../src/app/stats/stats-view.ts";
import { placingHabit, shootingHabit } from "../../src/coach/predictability.ts";
import { statsOf } from "../../src/coach/stats.ts";
import { SUMMARY_VERSION, summarise } from "../../src/coach/summary.ts";
import { trainingPositions } from "../../src/coach/training.ts";
import { trendOf } from "../../src/coach/trend.ts";
import { randomFleet } from "../../src/game/board/placement.ts";
import { randomFor } from "../../src/game/random-source.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { jsonLines } from "../support/command.ts";
import { given, onPaper } from "../support/log-builder.ts";
import { fleet, smallRules } from "../support/rules.ts";
import { summary } from "../support/summaries.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe("a summary", () => {
  // Blue hits A1 and A2, and then wanders off twice.
  const wandering = () => given().shoot("A1 D1 A2 D2 D5 D3 C5 D4");

  test("makes one lesson of a ship that was left for two shots", async () => {
    const { sides, end } = await summarise(wandering().resign("p1").events);
    expect(end).toEqual({ player: "p2", reason: "resigned" });
    expect(sides).toHaveLength(1);
    expect(sides[0]).toMatchObject({ shots: 4, graded: 4, fleet: fleet("A1-A3 C1-C2") });
    expect(sides[0].mistakes["wounded-left"]).toBe(2);
    expect(sides[0].lessonShots[0]).toMatchObject({
      reason: "wounded-left",
      number: 3,
      square: "D5",
      known: 2,
    });
    expect(sides[0].answers.map(({ square }) => square)).toEqual(["A1", "A2"]);
  });

  test("grades nothing of a game that can go on, of one on paper, or of a fork's parent", async () => {
    const graded = async (events) => (await summarise(events)).sides.map((side) => side.graded);
    const { events } = wandering().resign("p1");
    const forkedFrom = { file: "parent.jsonl", seq: events.findIndex(({ square }) => square === "D3") };
    expect(await graded(wandering().events)).toEqual([0]);
    expect(await graded(onPaper().shoot("A1 D5").resign("p1").events)).toEqual([0]);
    expect(await graded(events.with(0, { ...events[0], forkedFrom }))).toEqual([1]);
  });

  test("changes only with its version, or caches would go on with old grades", async () => {
    const { sides } = await summarise(jsonLines(readFileSync("test/released/random.jsonl", "utf8")));
    const [{ aim, mistakes, lessonShots }] = sides;
    const shown = lessonShots.map(({ number, reason }) => `${number} ${reason}`);
    expect([SUMMARY_VERSION, aim.toFixed(4), mistakes, shown]).toMatchInlineSnapshot(`
      [
        5,
        "0.4742",
        {
          "cramped": 11,
        },
        [
          "15 cramped",
        ],
      ]
    `);
  });
});

describe("stats", () => {
  test("count wins and losses by opponent, and by rules that play alike", () => {
    const stats = statsOf([
      summary({ shots: 12, day: 2 }),
      summary({ shots: 15, day: 1, rules: smallRules({ name: "mine", fleet: [2, 3] }) }),
      summary({ won: false, day: 3 }),
      summary({ shots: 1, day: 4, game: { end: { player: "p1", reason: "resigned" } } }),
      summary({ against: "expert", won: false, rules: smallRules({ rows: 5 }) }),
    ]);
    expect(stats).toMatchObject({ games: 5, wins: 3, losses: 2 });
    expect(stats.byOpponent).toMatchObject([
      { name: "hunt", wins: 3, losses: 1 },
      { name: "expert", wins: 0, losses: 1 },
    ]);
    expect(stats.byRules.map(({ games, shotsToWin }) => [games, shotsToWin.values])).toEqual([
      [4, [15, 12]],
      [1, []],
    ]);
  });

  test("count a built-in opponent once, under its latest name", () => {
    const earlier = summary({ day: 1 });
    const players = { ...earlier.players, p2: { name: "Hunter", agent: "hunt" } };
    const { byOpponent } = statsOf([earlier, summary({ day: 2, game: { players } })]);
    expect(byOpponent).toMatchObject([{ name: "Hunter", agent: "hunt", games: 2 }]);
  });

  test("keep forks, hints, paper, daily and unfinished games apart", () => {
    const daily = (attempt, shots) => summary({ shots, game: { daily: { date: "2026-01-01", attempt } } });
    const stats = statsOf([
      summary({ aim: 0.5 }),
      summary({ game: { isFork: true } }),
      summary({ hints: 1, won: false, mistakes: { cramped: 3 } }),
      summary({ game: { isOnPaper: true } }),
      daily(1, 50),
      daily(2, 17),
      summary({ game: { end: undefined } }),
      summary({ game: { end: undefined }, shots: 0 }),
    ]);
    expect(stats).toMatchObject({ games: 1, aim: { values: [0.5] }, mistakes: [], daily: { values: [50] } });
    expect(statsView(stats).notes).toEqual([
      "Kept apart: 1 fork (1 won), 1 with hints (0 won), 1 on paper, 2 daily games, 1 unfinished.",
    ]);
  });

  test("tell people apart by name, whatever its case", async () => {
    const shared = await summarise(given({ opponent: "human" }).shoot("A1 D1").resign("p1").events);
    const games = [summary(), summary({ name: "Blue" }), summary({ name: "blue " }), shared];
    const record = (person) => {
      const { wins, losses } = statsOf(games, person);
      return [wins, losses];
    };
    expect(record({})).toEqual([3, 0]);
    expect(record({ name: "BLUE" })).toEqual([2, 1]);
    expect(record({ name: "Red" })).toEqual([1, 0]);
    expect(record({ name: "Red", claimsUnnamed: true })).toEqual([2, 0]);
    expect(statsOf(games, { name: "Red" }).others).toEqual([
      { name: "Blue", games: 3 },
      { name: "Player", games: 1 },
    ]);
  });

  test("pool the shots, so that a two-shot game does not decide the advice", () => {
    const stats = statsOf([
      summary({ graded: 50, aim: 0.5, mistakes: { "wounded-left": 35, cramped: 3 } }),
      summary({ graded: 2, aim: 0.24, mistakes: { cramped: 2 } }),
    ]);
    const { mistakes, advice } = statsView(stats);
    expect(mistakes.map(({ rate }) => rate)).toEqual(["67.3", "9.6"]);
    expect(advice).toContain("wounded ship");
    expect(stats.aim.now).toBeCloseTo(0.49);
  });

  test("count a game once, however many copies of it there are and whenever they were made", async () => {
    const started = (at, { events }) => summarise(events.with(0, { ...events[0], at }));
    const [noon, later] = ["2026-01-01T12:00:00.000Z", "2026-01-01T13:00:00.000Z"];
    const whole = () => given().shoot("A1 D1 A2 D2 D5").resign("p1");
    const copies = [started(noon, given().shoot("A1 D1")), started(noon, whole()), started(noon, whole())];
    const games = await Promise.all(copies);
    expect(statsOf(games)).toMatchObject({ games: 1, unfinished: 0 });
    expect(trainingPositions(games)).toEqual(trainingPositions([games[1]]));
    const others = [
      await started(later, whole()),
      await started(noon, given().shoot("A1 D1 B4").resign("p1")),
    ];
    expect(statsOf([...games, ...others]).games).toBe(3);
  });

  test("lead with the daily score, when there is no other game", () => {
    const stats = statsOf([summary({ shots: 41, game: { daily: { date: "2026-01-01", attempt: 1 } } })]);
    expect(statsView(stats)).toMatchObject({
      headline: "Latest daily score: 41 shots",
      daily: { values: [41] },
    });
  });

  test("show a habit fading", () => {
    const games = [5, 4, 6, 1, 0, 2].map((left, day) =>
      summary({ day: day + 1, graded: 50, mistakes: { "wounded-left": left, cramped: 2 } }),
    );
    const { mistakes, advice } = statsView(statsOf(games.toReversed()));
    expect(mistakes).toMatchObject([
      { title: "Searched a cramped spot", rate: "4.0", caption: "steady" },
      { title: "Left a wounded ship", rate: "2.0", caption: "fading, was 10.0", tone: "good" },
    ]);
    expect(advice).toContain("open water");
  });
});

test.each([6, 40])("chance passes for a trend in one run of %i games in twenty", (games) => {
  const random = randomFor("trend", games);
  const trends = times(2000, () => trendOf(times(games, () => random.fraction() + random.fraction())));
  expect(trends.filter(({ direction }) => direction !== "steady").length / 2000).toBeCloseTo(0.05, 1.5);
});

describe("predictability", () => {
  test("of one opening is complete, and its map has that opening alone", () => {
    const habit = shootingHabit(
      times(5, () => ["A1", "B2"]),
      { rows: 2, columns: 4 },
    );
    expect(habit).toMatchObject({ guessed: 1, byChance: 0.25, predictable: "very" });
    expect(habit.heat.flat()).toEqual([1, 0, 0, 0, 0, 1, 0, 0]);
  });

  test("is not told from four games", () => {
    const fleets = times(4, () => fleet("A1-A3 C1-C2"));
    expect(placingHabit(fleets, smallRules()).predictable).toBeNull();
  });

  test("is found in fleets that keep to one half, and seldom in random ones on a crowded board", () => {
    const random = randomFor("fleets");
    const verdict = (rules, drawn = rules) =>
      placingHabit(
        times(8, () => randomFleet(drawn, random)),
        rules,
      ).predictable;
    expect(verdict(PRESETS.hasbro, { ...PRESETS.hasbro, rows: 4 })).not.toBe("no");
    const crowded = smallRules({ rows: 5, fleet: [3, 2, 2, 1], gap: "all" });
    expect(times(40, () => verdict(crowded)).filter((each) => each !== "no").length).toBeLessThan(4);
  });

  test("allows for the corners that crowding gives to any fleet", () => {
    const [random, rules] = [randomFor("corners"), smallRules({ rows: 5, fleet: [3, 3, 2, 2], gap: "all" })];
    const { guessed, byChance, predictable } = placingHabit(
      times(50, () => randomFleet(rules, random)),
      rules,
    );
    expect(guessed).toBeGreaterThan(10 / 25 + 0.1);
    expect([byChance, predictable]).toEqual([expect.closeTo(guessed, 1), "no"]);
  });
});
