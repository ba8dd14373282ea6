import { describe, expect, test } from "vitest";
import { dailyRace } from "../../src/app/play/daily.ts";
import { assertDailyIsOut, dailyChallengeOf, dailySetup, shareLine } from "../../src/coach/daily.ts";
import { computerPositions, judge, trainingPositions } from "../../src/coach/training.ts";
import { answersTo } from "../../src/game/events.ts";
import { refusalFrom } from "../../src/game/refusal.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { opening } from "../../src/referee/live-game.ts";
import { playOn } from "../support/play-out.ts";
import { summary } from "../support/summaries.ts";

const lessonShot = (square, cost, reason = "wounded-left") => ({ square, cost, reason, number: 1, known: 0 });
const squaresOf = (positions) => positions.map(({ square }) => square);

describe("positions", () => {
  test("come costliest first, but a new kind of mistake comes before more of the same", () => {
    const games = [
      lessonShot("A1", 0.8),
      lessonShot("B1", 0.9),
      lessonShot("C1", 0.7, "no-fit"),
      lessonShot("D1", 0.1, "cramped"),
    ];
    const positions = trainingPositions(games.map((each) => summary({ lessonShots: [each] })));
    expect(squaresOf(positions)).toEqual(["B1", "C1", "A1", "D1"]);
  });

  test("of long ago wait for recent ones", () => {
    const between = Array.from({ length: 30 }, () => summary({ day: 2 }));
    const [old, recent] = [lessonShot("A1", 0.9), lessonShot("B1", 0.5)];
    const games = [summary({ day: 3, lessonShots: [recent] }), ...between, summary({ lessonShots: [old] })];
    expect(squaresOf(trainingPositions(games))).toEqual(["B1", "A1"]);
  });

  test("are the person's own, and unsolved", () => {
    const games = [
      summary({ name: "Blue", lessonShots: [lessonShot("A1", 1), lessonShot("B1", 0.5)] }),
      summary({ name: "Red", lessonShots: [lessonShot("C1", 1)] }),
    ];
    const [first] = trainingPositions(games, { name: "Blue" });
    expect(squaresOf(trainingPositions(games, { name: "Blue" }, new Set([first.origin.id])))).toEqual(["B1"]);
  });

  test("from computer play show the mistake that they name", async () => {
    const positions = await computerPositions(2);
    expect(positions).toHaveLength(2);
    for (const position of positions) {
      expect(position.origin).toBeUndefined();
      expect(judge(position, position.square).chosen.reason).toBe(position.reason);
    }
  });
});

describe("the daily game", () => {
  const played = async (date, agent, attempt = 1) =>
    (await playOn(opening(dailySetup({ date, attempt }, { name: agent, agent })))).events;
  const fleetIn = (events) => events.find(({ ships, player }) => ships && player === "p2").ships;

  test("has one fleet a date, whoever plays and whichever version", async () => {
    const [first, again, next] = await Promise.all([
      played("2026-03-01", "level-5"),
      played("2026-03-01", "level-4", 2),
      played("2026-03-02", "level-5"),
    ]);
    expect(fleetIn(again)).toEqual(fleetIn(first));
    expect(fleetIn(next)).not.toEqual(fleetIn(first));
    expect(fleetIn(first).map((ship) => Object.values(ship).join(" "))).toMatchInlineSnapshot(`
      [
        "5 A4 vertical",
        "4 F9 vertical",
        "3 J6 horizontal",
        "3 B1 horizontal",
        "2 E8 horizontal",
      ]
    `);
  });

  test("is scored against expert's shots at that fleet, and gives no square away", async () => {
    const events = await played("2026-03-01", "level-5");
    const terms = await dailyChallengeOf(events[0], builtIn);
    const hitsOf = (answers) =>
      answers.flatMap(({ square, result }) => (result === "miss" ? [] : square)).sort();
    expect(hitsOf(terms.expertAnswers)).toEqual(hitsOf(answersTo(events, "p1")));
    expect(terms.expert).toBe(answersTo(await played("2026-03-01", "expert"), "p1").length);
    expect(shareLine(events, terms)).toBe(`battle daily 2026-03-01: 17 shots, expert ${terms.expert} ███▄`);
    expect(await dailyChallengeOf({ ...events[0], seed: 1 }, builtIn)).toBeUndefined();
    expect(shareLine(events, { ...terms, isFork: true })).toBeUndefined();

    const race = dailyRace(events.slice(0, 3 + 3 * 4), terms);
    expect(race.lanes.map(({ results }) => results.filter(Boolean).length)).toEqual([4, 4]);
    expect(JSON.stringify(race)).not.toMatch(/[A-J]\d/);
  });

  test.each([
    ["2026-03-02", "not out yet"],
    ["2026-02-30", "not a date"],
    ["1 March", "not a date"],
  ])("of %s is refused", (date, why) => {
    expect(refusalFrom(() => assertDailyIsOut(date, new Date("2026-03-01T23:59:00Z"))).message).toContain(
      why,
    );
  });
});
