import { writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { gradingInWords } from "../../src/app/review/review-view.ts";
import { Grading } from "../../src/debugger/grading.ts";
import { ReviewStage } from "../../src/ui/terminal/screens/review-stage.ts";
import { Terminal } from "../../src/ui/terminal/terminal.ts";
import { workspace } from "../support/command.ts";
import { headless, KEY } from "../support/headless.ts";
import { given } from "../support/log-builder.ts";
import { smallRules } from "../support/rules.ts";
import { screenGame } from "../support/screen-game.ts";
import { screenReplay } from "../support/screen-replay.ts";
import { eventually, until } from "../support/waiting.ts";

/** Blue hits twice, wanders off for three shots, and loses. */
const lost = () => given({ rows: 6, columns: 6, p2: "C1-C3" }).shoot("C1 F6 C2 A6 A6 C1 F6 C2 E5 C3");

function screenReview(events, size = [80, 24]) {
  const screen = headless(...size);
  const terminal = new Terminal(screen.input, screen.output, "color");
  onTestFinished(terminal.close);
  const [grading, close] = [new Grading(events), vi.fn()];
  grading.finishReview();
  terminal.show(
    new ReviewStage({
      review: () => grading.review,
      progress: () => gradingInWords(grading),
      events,
      you: "p1",
      close,
      quit: close,
    }),
  );
  return { screen, close };
}

test("one screen has the verdict, the graph, the lessons, the fleet and the terms", async () => {
  const text = await screenReview(lost().events).screen.text();
  for (const part of [
    "You lost on aim, in spite of good luck. Costliest habit: left a wounded ship.",
    /Your chance of winning.*\n 100%│/,
    /Your aim +■+│ +-\d+/,
    /> Left a wounded ship +3 shots, 3rd to 5th/,
    /Your fleet was/,
    /wasted: no ship.*poor: under half.*luck: /s,
  ])
    expect(text).toMatch(part);
});

test("Enter shows a lesson's position with the better square, and spoils no ship", async () => {
  const { screen, close } = screenReview(lost().events);
  const position = await screen.type(KEY.enter);
  expect(position).toContain("Your 3rd shot, A6: miss");
  expect(position).toMatch(/│ A( +\.){5} +\(\.\)/);
  expect(position).toMatch(/│ C\W+x\W+x\W+>\.<( +\.){3}/);
  expect(await screen.type(KEY.right)).toMatch(/Your 4th shot, F6.*│ F( +\.){5} +\(\.\)/s);
  expect(await screen.type("q", "\t")).toContain("Red's lessons");
  expect(close).not.toHaveBeenCalled();
  await screen.type("q");
  expect(close).toHaveBeenCalled();
});

test("a click on a turning point opens it", async () => {
  const { screen } = screenReview(lost().events, [120, 40]);
  const row = (await screen.lines()).findIndex((line) => /^ +a {2}\w/.test(line));
  expect(await screen.click(10, row)).toContain("Turning point a");
});

test.each([
  ["no shots", () => given()],
  ["a lost game", lost],
])("the review of %s takes every key on a tiny screen", async (_, game) => {
  const { screen } = screenReview(game().events, [24, 6]);
  const keys = [KEY.up, KEY.enter, KEY.down, KEY.right, KEY.enter, "\t", KEY.down];
  expect(await screen.type(...keys)).toContain("Review");
});

test("the end of a game gives the verdict, and v leads to the review and back", async () => {
  const { screen, ended } = screenGame({ rules: smallRules({ rows: 2, columns: 2, fleet: [2] }) });
  await screen.type("a1\r", "a2\r", "b1\r", "b2\r");
  await ended;
  await eventually(async () => expect(await screen.text()).toMatch(/You (won|lost) .*(aim|luck)/));
  expect(await screen.type("v")).toContain("Aim and luck");
  expect(await screen.type("q")).toContain("Game over");
});

test("the debugger draws the chances along its timeline, and goes to a lesson", async () => {
  const { screen, session } = screenReplay("game", { text: lost().text });
  await screen.type("t");
  await until(() => session.cursor > 0);
  expect(session.cursor).toBe(session.grading.review.turningPoints[0].seq);
  expect(await screen.type(KEY.end)).toMatch(
    /⣀+.*⣿+.*\n +⣿+\n.*a.*\n.*Blue's chance of winning \(rough\): 0%/,
  );
  expect(await screen.type("r", KEY.enter)).toMatch(/x▌>\.<.*Blue's 3rd shot, A6: miss/s);
  expect(session.current.event).toMatchObject({ type: "shot.answered", square: "A6" });
});

test("text has the same shot numbers, and shows a lesson on the board", () => {
  const { run, path } = workspace();
  writeFileSync(path("game.jsonl"), lost().text);
  expect(run("review game.jsonl").stdout).toMatch(
    /You +3rd +A6 +miss +0% +C3 100% +\S+% +wasted: .*1\. Left a wounded ship \(3 shots, 3rd to 5th.*You lost/s,
  );
  const board = /A( +\.){5} +!.*C +x +x +\+/s;
  expect(run("review game.jsonl --lesson 1").stdout).toMatch(board);
  const { stdout } = run("replay game.jsonl", "lesson 9\nlesson 1\n");
  expect(stdout).toMatch(board);
  expect(stdout).toContain("There is no lesson 9");
});
