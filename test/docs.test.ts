import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { appMachine } from "../machines/app.ts";
import { connectionMachine } from "../machines/connection.ts";
import { gameMachine } from "../machines/game.ts";
import { playMachine } from "../machines/play.ts";
import { replayMachine } from "../machines/replay.ts";
import { chartOf } from "../scripts/chart.ts";
import { replayHelp } from "../src/app/replay/replay-words.ts";
import { statsView } from "../src/app/stats/stats-view.ts";
import { Trainer } from "../src/app/stats/trainer.ts";
import { formatLine } from "../src/app/words/line.ts";
import { statsOf } from "../src/coach/stats.ts";
import { judge } from "../src/coach/training.ts";
import { commitTo } from "../src/game/commitment.ts";
import { pick, randomFor } from "../src/game/random-source.ts";
import { PRESETS } from "../src/game/rules.ts";
import { fullScreen } from "../src/ui/terminal/display.ts";
import { jsonLines, timeless, workspace } from "./support/command.ts";
import { expectBlock } from "./support/generated.ts";
import { headless } from "./support/headless.ts";
import { given, SALT } from "./support/log-builder.ts";
import { fleet } from "./support/rules.ts";
import { screenGame } from "./support/screen-game.ts";
import { newScreenPaper } from "./support/screen-paper.ts";
import { screenReplay } from "./support/screen-replay.ts";
import { summary } from "./support/summaries.ts";

test.each([
  ["game", gameMachine],
  ["app", appMachine],
  ["play", playMachine],
  ["connection", connectionMachine],
  ["replay", replayMachine],
])("the %s chart is drawn from its machine", (name, machine) => {
  expectBlock("docs/architecture.md", `${name} chart`, chartOf(machine));
});

test("the README's game is a real capture", async () => {
  const shots = "e5 g7 c4 c5 c3 b4 d4 e4 f4 h2 b8 f9 i5 d7 h9".split(" ").map((square) => `${square}\r`);
  expectBlock("README.md", "game", await screenGame().screen.type(...shots));
});

test("the debugger's page shows a real capture and its real keys", async () => {
  const { screen, session } = screenReplay("fixtures/example-classic.jsonl");
  session.grading.finishReview();
  const capture = await screen.type("e", "bresult=sunk\r", "cc");
  expectBlock("docs/debugger.md", "debugger", capture);
  expectBlock("docs/coach.md", "review", await screen.type("r"));
  expectBlock(
    "docs/debugger.md",
    "keys",
    replayHelp(true)
      .map((line) => formatLine(line, "none"))
      .join("\n"),
  );
});

test("the debugger's page shows a real list of shots", async () => {
  const { screen, session } = screenReplay("fixtures/example-salvo.jsonl");
  session.grading.finishReview();
  expectBlock("docs/debugger.md", "shots", await screen.type("w", "w"));
});

test("the page on paper games shows a real capture", async () => {
  const { screen } = await newScreenPaper(PRESETS.hasbro);
  expectBlock("docs/paper.md", "advise", await screen.type("e5 miss, f6 miss, c3 hit, c4 hit\r", "\r"));
});

test("the page on stats and training shows real captures", async () => {
  const screen = headless(80, 24);
  const display = fullScreen(screen.input, screen.output, "color");
  onTestFinished(display.close);
  const random = randomFor("manual");
  const games = Array.from({ length: 40 }, (_, day) =>
    summary({
      day,
      rules: day % 3 ? PRESETS.hasbro : PRESETS.classic,
      against: pick(["hunt", "hunt", "density", "expert"], random),
      won: random.below(80) < 20 + day,
      shots: 56 - (day >> 1) + random.below(12),
      graded: 50,
      aim: 0.66 + day / 250 + random.fraction() / 10,
      mistakes: {
        "wounded-left": random.below(9 - Math.floor(day / 6)),
        cramped: random.below(5),
        "no-fit": random.below(2),
      },
    }),
  );
  display.stats(statsView(statsOf(games)));
  expectBlock("docs/progress.md", "stats", await screen.text());

  const answers = given({ ...PRESETS.hasbro, p2: "A1-A5 J1-J4 E5-E7 G9-I9 C9-C10", turns: "solo" }).shoot(
    "D4 F6 C7 E5 E4",
  ).answers;
  const mistake = { number: 6, square: "H3", reason: "wounded-left", origin: { id: "", opponent: "hunt" } };
  const positions = [{ rules: PRESETS.hasbro, answers, ...mistake }];
  display.train(new Trainer({ positions, more: async () => [], judge }));
  expectBlock("docs/progress.md", "training", (await screen.type("d5\r")).replace(/\n{3,}/, "\n\n"));
});

test("the bot's transcript is a real one", () => {
  const { run, read } = workspace();
  const starter = resolve("docs/starters/bot.mjs");
  run([
    "arena",
    `exec:tee heard | node "${starter}" | tee said`,
    ..."--size 2 --fleet 2 --games 1 --seed 2".split(" "),
  ]);
  const replies = read("said").split("\n");
  const lines = timeless(jsonLines(read("heard"))).flatMap((line) => [
    `> ${JSON.stringify(line)}`,
    ...(line.ask ? [`< ${replies.shift()}`] : []),
  ]);
  expectBlock("docs/bots.md", "transcript", lines.join("\n"));
});

test("the example commitment is a true one", () => {
  const text = `${SALT};2,C1,vertical;3,A1,horizontal`;
  const commitment = commitTo(fleet("A1-A3 C1-D1"), SALT);
  expect(createHash("sha256").update(text).digest("hex")).toBe(commitment);
  expectBlock("docs/log-format.md", "commitment", `${text}\n${commitment}`);
});
