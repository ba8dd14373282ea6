import { readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { savedPaperGame } from "../../src/app/paper/paper-game.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { NODE } from "../../src/platform/node/node-platform.ts";
import { KEY } from "../support/headless.ts";
import { smallRules } from "../support/rules.ts";
import { newScreenPaper, screenPaper } from "../support/screen-paper.ts";
import { tempFolder } from "../support/temp-folder.ts";
import { eventually } from "../support/waiting.ts";

const advised = (text) => /Fire at (\w+)/.exec(text)[1];

test("a bare answer is for the advised square, or for the one under the cursor even after a typo", async () => {
  const { screen, logged } = await newScreenPaper();
  const square = advised(await screen.text());
  await screen.type("miss\r", KEY.up.repeat(4) + KEY.left.repeat(4), "hti\r", "hit\r");
  expect(logged()).toEqual([`${square} miss`, "A1 hit"]);
});

test("a click lists the possible answers and logs nothing, and a click or Enter takes one", async () => {
  const { screen, logged } = await newScreenPaper();
  const clickOn = async (text) => {
    const lines = await screen.lines();
    const y = lines.findIndex((line) => line.includes(text));
    return screen.click(lines[y].indexOf(text) + 4, y);
  };
  expect(await clickOn(" A ")).toMatch(/answer at A1\?.*\n.*> miss.*\n.* hit/);
  expect(logged()).toEqual([]);
  await clickOn("  hit");
  await screen.type("a2\r", KEY.down, KEY.down, KEY.enter);
  expect(logged()).toEqual(["A1 hit", "A2 sunk destroyer"]);
});

test("none of a line is logged until all of it is settled, and undo takes back any number", async () => {
  const { screen, logged } = await newScreenPaper();
  expect(await screen.type("d5 miss, a1 sunk 2\r")).toContain("A1 cannot be that");
  expect(await screen.type("a1 hit, a2 hit, a3 sunk\r")).toContain("sunk cruiser");
  expect(logged()).toEqual([]);
  await screen.type("3\r");
  expect(logged()).toEqual(["A1 hit", "A2 hit", "A3 sunk cruiser"]);
  expect(await screen.type("undo\r", "undo 9\r", "undo\r")).toContain("no shot to take back");
  expect(logged()).toEqual([]);
});

test("a salvo's advice stands while it is answered, also after resuming", async () => {
  const { screen, path, leave } = await newScreenPaper(smallRules({ fleet: [3], turns: "salvo", shots: 2 }));
  const [, first, second] = /Fire at (\w+) \S+ (\w+)/.exec(await screen.text());
  await screen.type(`${second} hit\r`);
  await leave();
  const again = await screenPaper(await savedPaperGame(NODE, path));
  expect(await again.screen.text()).toContain(`What happened (${first})?`);
  expect(await again.screen.type("miss\r")).toMatch(/Fire at \w+ \S+, \w+/);
  expect(await again.screen.type("shots 1\r")).toMatch(/Fire at \w+ \S+\./);
});

test.each([
  ["a1 hit", ["D5 miss", "A1 hit", "A2 sunk destroyer"], "A2: sunk destroyer."],
  ["a1 miss", ["D5 miss", "A1 miss"], "A2 cannot be that"],
])("a sinking that comes early in a salvo waits for %s", async (last, answers, news) => {
  const { screen, logged } = await newScreenPaper(smallRules({ turns: "salvo", shots: 3 }));
  expect(await screen.type("a2 sunk 2\r", "d5 miss\r", `${last}\r`)).toContain(news);
  expect(logged()).toEqual(answers);
});

test("finer odds never move advice that has been shown, nor land on a later position", async () => {
  const { screen, requests } = await newScreenPaper(PRESETS.hasbro);
  const finer = { exact: true, layouts: "7", odds: new Array(10).fill(new Array(10).fill(0.5)) };
  const square = advised(await screen.type("a1 miss\r"));
  requests[0](finer);
  expect(await screen.type("undo\r", "a1 miss\r")).not.toContain("Exact: 7");
  expect(await screen.type("undo\r")).not.toContain("Exact: 7");
  await screen.type("a1 miss\r");
  requests.at(-1)(finer);
  expect(await screen.text()).toMatch(new RegExp(`Fire at ${square} \\(50%\\)`));
});

test.each([
  ["hit", ["A1 miss", "D5 hit"]],
  ["undo", ["A1 miss"]],
])("a game killed between a shot and its answer goes on with %s", async (typed, answers) => {
  const { screen, path, leave } = await newScreenPaper();
  await screen.type("a1 miss\r", "d5 miss\r");
  await leave();
  writeFileSync(path, readFileSync(path, "utf8").replace(/(.*\n){2}$/, '{"seq":8,"ty'));
  const again = await screenPaper(await savedPaperGame(NODE, path));
  expect(await again.screen.type("b2 miss\r")).toContain("D5 is still waiting");
  await again.screen.type(`${typed}\r`);
  expect(again.logged()).toEqual(answers);
});

test("the end leads to the review and the replay, and is taken back in a fork", async () => {
  vi.stubEnv("BATTLE_HOME", tempFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const { screen, path, paper, logged, ended } = await newScreenPaper(smallRules({ fleet: [2] }));
  expect(await screen.type("a1 hit\r", "a2 sunk\r")).toContain("You win");
  const finished = readFileSync(path, "utf8");
  await screen.type("undo\r", "b1 sunk\r");
  expect([logged(), readFileSync(path, "utf8")]).toEqual([["A1 hit", "B1 sunk destroyer"], finished]);
  await screen.type("v");
  await eventually(async () => expect(await screen.text()).toContain("You: 2 of 2 hit"));
  await screen.type("q", "d");
  expect(await ended).toEqual({ type: "replay", file: paper.log.path });
});

test("Esc cancels what is typed, then the question, and then leads home", async () => {
  const { screen, ended, paper } = await newScreenPaper();
  expect(await screen.type(KEY.enter, "x", KEY.escape, KEY.escape)).not.toContain("What was the answer");
  expect(paper.live.closed).toBe(false);
  await screen.type(KEY.escape);
  expect(await ended).toEqual({ type: "home" });
});

test("lines that were typed before leaving are all logged, in order", async () => {
  const { screen, ended, logged, paper } = await newScreenPaper();
  await screen.type(`a1 miss\rd5 miss\rundo\rb2 hit\r${KEY.ctrlC}`);
  expect([await ended, logged(), paper.live.closed]).toEqual([{ type: "quit" }, ["A1 miss", "B2 hit"], true]);
});
