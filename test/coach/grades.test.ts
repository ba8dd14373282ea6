import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gradeShots, scorecardOf } from "../../src/coach/grades.ts";
import { reviewOf } from "../../src/coach/review.ts";
import { workspace } from "../support/command.ts";
import { given } from "../support/log-builder.ts";
import { screenGame } from "../support/screen-game.ts";
import { replaying, screenReplay } from "../support/screen-replay.ts";
import { until } from "../support/waiting.ts";

/** One cruiser on 3x3: six fleets. After B2 four are left, and A2 takes one more. */
const scene = () => given({ rows: 3, columns: 3, fleet: [3], p2: "C1-C3", turns: "solo" });
const game = () => scene().shoot("B2 A2 A1 B1 C1 C2 C3");

test("each shot is judged by what was known then", () => {
  const grades = reviewOf(game().events).shots;
  expect(grades.map(({ square, chance, best, mark }) => [square, chance, best, mark])).toEqual([
    ["B2", 2 / 6, "B2", null],
    ["A2", 1 / 4, "A1", null],
    ["A1", 1 / 3, "C1", null],
    ["B1", 0, "C3", "wasted"],
    ["C1", 1 / 2, "C3", null],
    ["C2", 1, "C2", null],
    ["C3", 1, "C3", null],
  ]);
  const card = scorecardOf(grades, "p1");
  expect([card.accuracy, card.worst.map(({ square }) => square)]).toEqual([3 / 7, ["B1", "C1", "A1"]]);
  expect(card.luck).toBeCloseTo(3 - (2 / 6 + 1 / 4 + 1 / 3 + 1 / 2 + 2));
});

test.each(["D4 A2", "A2 D4"])("a salvo is graded as a whole, when it is fired as %s", (salvo) => {
  const { events } = given({ p1: "C1-C2", p2: "A1-A2", turns: "salvo", shots: 2 }).shoot(
    `A1 B1 D3 D5 ${salvo}`,
  );
  const grades = [...gradeShots(events)].filter(({ player, number }) => player === "p1" && number > 2);
  expect(grades.map(({ square, best }) => `${square} ${best}`).sort()).toEqual(["A2 A2", "D4 D4"]);
});

test("a corner of an empty hasbro board is poor", () => {
  const { events } = given({
    rows: 10,
    columns: 10,
    fleet: [5, 4, 3, 3, 2],
    p2: "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2",
  }).shoot("J10");
  expect([...gradeShots(events)]).toMatchObject([{ mark: "poor" }]);
});

test.each(["next blunder", "break mark=wasted;continue"])(
  "the debugger finds a wasted shot with %s",
  async (commands) => {
    const { session, run, view } = replaying("game", { text: game().text });
    run(commands);
    await expect.poll(() => view().isWaiting).toBe(false);
    expect(session.current.event).toMatchObject({ type: "shot.fired", square: "B1" });
  },
);

test("the debugger shows grades, the review and a heat map", async () => {
  const { screen, session } = screenReplay("game", { text: game().text });
  await until(() => session.grading.review);
  expect(await screen.type("w")).toMatch(/wasted: no ship could be there.*C3 was better: 100%/s);
  expect(await screen.type("o")).toMatch(/Exact odds.*50 +50 +100/s);
  expect(await screen.type("r")).toContain("3 of 7 hit (43%), 3.4 expected, 1 wasted");
});

test("a hint draws the odds, and is noted in the log", async () => {
  const { screen, game: played } = screenGame({ rules: { ...game().state.rules, turns: "alternate" } });
  expect(await screen.type("hint\r")).toMatch(/33 +33 +33.*Best: A1 33%/s);
  expect(played.events.at(-1)).toMatchObject({ type: "hint.taken", player: "p1" });
  expect(await screen.type("b2\r")).not.toContain("33");
});

test("the commands print JSON, and refuse answers that no fleet could give", () => {
  const { run, path } = workspace();
  writeFileSync(path("game.jsonl"), game().text);
  expect(JSON.parse(run("odds game.jsonl --at 5 --json").stdout)).toEqual({
    exact: true,
    layouts: "4",
    odds: [
      [0.5, 0.25, 0.5],
      [0.25, 0, 0.25],
      [0.5, 0.25, 0.5],
    ],
  });
  expect(JSON.parse(run("review game.jsonl --json").stdout).players.p1).toMatchObject({
    shots: 7,
    wasted: 1,
  });
  expect(run("odds -", readFileSync("fixtures/hidden-fleet-never-sinks.jsonl"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no fleet"),
  });
});
