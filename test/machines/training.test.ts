import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { enterSquare } from "../../src/app/stats/training-view.ts";
import { summarise } from "../../src/coach/summary.ts";
import { trainingPositions } from "../../src/coach/training.ts";
import { fullScreen } from "../../src/ui/terminal/display.ts";
import { headless } from "../support/headless.ts";
import { given } from "../support/log-builder.ts";
import { smallRules } from "../support/rules.ts";
import { trainingScreen } from "../support/training.ts";

const [position] = trainingPositions([await summarise(given().shoot("A1 D1 A2 D2 D5").resign("p1").events)]);
const LESSON = "In the game you chose D5, and so left a wounded ship.";

async function enter(screen, line) {
  enterSquare(screen, line, "help");
  await setImmediate();
  return screen.view();
}

test("a square is judged once, and only what was solved is stored", async () => {
  const { origin, ...computers } = position;
  const found = [[], [computers]];
  const screen = trainingScreen([position, position], { computerPositions: async () => found.shift() });
  expect(screen.view().exercise.origin).toBe("Before your 3rd shot against Red.");
  expect((await enter(screen, "a1")).advice).toContain("has been shot at");
  expect((await enter(screen, "z9")).advice).toContain("no row Z");
  await enter(screen, "d4");
  const { exercise } = await enter(screen, "a3");
  expect(exercise.outcome).toMatchObject({ square: "D4", verdict: "Poor", best: "A3" });
  expect(exercise.lesson).toContain(LESSON);
  expect(screen.solved).toEqual([]);
  expect((await enter(screen, "skip")).exercise.lesson).toBeUndefined();
  const second = await enter(screen, "a3");
  expect([second.exercise.outcome.verdict, second.score, screen.solved]).toEqual([
    "Best",
    "1 of 2 solved",
    [origin.id],
  ]);
  expect((await enter(screen, "skip")).exercise.origin).toContain("From computer play");
});

test.each([[[]], [["skip"]]])(
  "trying again after %j keeps the lesson and grades the new shot, which does not count",
  async (lines) => {
    const screen = trainingScreen([position, position]);
    expect((await enter(screen, "again")).advice).toContain("no answer to try again");
    for (const line of ["d4", ...lines]) await enter(screen, line);
    expect((await enter(screen, "again")).exercise).toMatchObject({
      title: expect.stringContaining("Position 1"),
      lesson: expect.stringContaining(LESSON),
      outcome: undefined,
    });
    const { exercise, score } = await enter(screen, "a3");
    expect([exercise.outcome.verdict, exercise.lesson]).toEqual(["Best", expect.stringContaining(LESSON)]);
    expect([score, screen.solved]).toEqual(["0 of 1 solved", []]);
  },
);

test("the search for a position is cancelled on leaving", () => {
  const signals = [];
  const { actor } = trainingScreen([], {
    computerPositions: (_, signal) => new Promise(() => signals.push(signal)),
  });
  actor.stop();
  expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
});

test("on a large board, the best square comes into view with the answer", async () => {
  const answers = [
    { square: "Z30", result: "hit" },
    { square: "Y30", result: "miss" },
    { square: "A1", result: "miss" },
  ];
  const screen = trainingScreen([
    { ...position, rules: smallRules({ rows: 26, columns: 30, fleet: [2] }), answers },
  ]);
  const terminal = headless(80, 24);
  const display = fullScreen(terminal.input, terminal.output, "color");
  onTestFinished(display.close);
  display.training(screen);
  expect(await terminal.text()).not.toMatch(/^Z /m);
  expect(await terminal.type("b2\r")).toMatch(/^Z /m);
  expect(screen.view().exercise.focus).toBe("Z29");
  expect(await terminal.type("r")).toMatch(/In the game you chose.*Your square \(B2\)/s);
});
