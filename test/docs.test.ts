import { createHash } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameMachine } from "../machines/game.ts";
import { chartOf } from "../scripts/chart.ts";
import { replayHelp } from "../src/app/replay/help.ts";
import { formatLine } from "../src/app/words/line.ts";
import { commitTo } from "../src/game/commitment.ts";
import { jsonLines, timeless, workspace } from "./support/command.ts";
import { expectBlock } from "./support/generated.ts";
import { SALT } from "./support/log-builder.ts";
import { fleet } from "./support/rules.ts";
import { screenGame } from "./support/screen-game.ts";
import { screenReplay } from "./support/screen-replay.ts";

test("the game's chart is drawn from its machine", () => {
  expectBlock("docs/architecture.md", "game chart", chartOf(gameMachine));
});

test("the README's game is a real capture", async () => {
  const shots = "e5 g7 c4 c5 c3 b4 d4 e4 f4 h2 b8 f9 i5 d7 h9".split(" ").map((square) => `${square}\r`);
  expectBlock("README.md", "game", await screenGame().screen.type(...shots));
});

test("the debugger's page shows a real capture and its real keys", async () => {
  const { screen, review } = screenReplay("fixtures/example-classic.jsonl");
  review();
  await screen.type("bresult=sunk\r", "cc");
  expectBlock("README.md", "debugger", await screen.type("d"));
  expectBlock("docs/coach.md", "review", (await screen.type("r")).split("\n").slice(0, 11).join("\n"));
  expectBlock(
    "docs/debugger.md",
    "keys",
    replayHelp(true)
      .map((line) => formatLine(line, "none"))
      .join("\n"),
  );
});

test("the debugger's page shows a real refusal", async () => {
  const text = readFileSync("fixtures/example-classic.jsonl", "utf8").replace(/(?<="seq":7,.*)p2/, "p1");
  const capture = await screenReplay("game.jsonl", { text }).screen.type("y");
  expectBlock("docs/debugger.md", "refused", capture.split("\n").slice(1, 8).join("\n"));
});

test("the debugger's page shows a real list of shots", async () => {
  const { screen, review } = screenReplay("fixtures/example-salvo.jsonl");
  review();
  expectBlock("docs/debugger.md", "shots", await screen.type("w", "w"));
});

test("the bot's transcript is a real one", () => {
  const { run, read, path } = workspace();
  // A bot's own fleet depends on its command, so that must hold no path of this machine.
  copyFileSync("docs/starters/bot.mjs", path("bot.mjs"));
  run([
    "arena",
    "exec:tee heard | node bot.mjs | tee said",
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
  expectBlock("docs/formats.md", "commitment", `${text}\n${commitment}`);
});
