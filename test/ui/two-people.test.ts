import { writeFileSync } from "node:fs";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { playMachine } from "../../machines/play.ts";
import { openReplay } from "../../src/platform/node/open-replay.ts";
import { workspace } from "../support/command.ts";
import { KEY } from "../support/headless.ts";
import { given } from "../support/log-builder.ts";
import { dataFolderForTest, newSession, resumedSession, screenSession } from "../support/screen-session.ts";

const twoPeople = (scene = {}) => given({ p1: "A1-A2", p2: "D4-D5", opponent: "human", ...scene });

// The play chart's own tests hold it to its pauses.
beforeEach(() => {
  const { delays } = playMachine.implementations;
  const pauses = ["curtainDown", "curtainUp"].map((name) => vi.spyOn(delays, name).mockReturnValue(0));
  onTestFinished(() => void pauses.map((pause) => pause.mockRestore()));
});

/** Presses Enter when the curtain asks for it, and returns what is behind. */
async function lift(screen, enter = KEY.enter) {
  await screen.shows("press Enter");
  await screen.type(enter);
  return screen.shows(/Fire at|Place your|Your shot/);
}

function saved(log) {
  const path = dataFolderForTest().path("game.jsonl");
  writeFileSync(path, log.text);
  return path;
}

/** The rows of the maps that show an unhit ship. */
const rowsWithShips = (text) => [...text.matchAll(/^[ │]*([A-D]) .*\*/gm)].map(([, row]) => row).join("");

test("each player sees only their own fleet, and the curtain shows neither", async () => {
  const screen = await resumedSession(twoPeople());
  expect(await screen.shows("Blue: press Enter")).not.toContain("*");
  expect(rowsWithShips(await lift(screen))).toBe("A");
  await screen.type("d4\r");
  const curtain = await screen.shows("press Enter");
  expect(curtain).toMatch(/Blue fires at D4: hit!.*Red: press Enter/s);
  expect(curtain).not.toContain("*");
  expect(rowsWithShips(await lift(screen))).toBe("D");
});

test("a shot that is typed ahead is not fired for the next player, and does not lift the curtain", async () => {
  const screen = await resumedSession(twoPeople());
  await lift(screen);
  await screen.type("b1\rb2\r\r");
  await screen.shows("Red: press Enter");
  expect(await lift(screen)).not.toContain("B2");
});

test.each(["b2", KEY.down])("nor does a shot that is begun behind the curtain, as by %j", async (keys) => {
  const screen = await resumedSession(twoPeople().shoot("B1"));
  await screen.shows("Red: press Enter");
  expect(await screen.type(keys, KEY.enter)).toContain("Red: press Enter");
  expect(rowsWithShips(await lift(screen))).toBe("D");
});

test("a resumed game draws no fleet before the player who is due asks for it", async () => {
  const screen = await resumedSession(twoPeople().shoot("B1"));
  await screen.shows("Red: press Enter");
  expect(screen.written()).not.toContain("*");
});

test("a player who shoots again keeps the screen", async () => {
  const screen = await resumedSession(twoPeople({ turns: "again" }));
  await lift(screen);
  expect(await screen.type("d4\r")).toContain("Fire at");
  await screen.type("b1\r");
  await screen.shows("Red: press Enter");
});

test("each places a fleet behind the curtain", async () => {
  const { logs } = dataFolderForTest();
  const screen = await newSession("human", { place: true });
  for (const name of ["Player 1", "Player 2"]) {
    expect(await screen.shows(`${name}: press Enter`)).not.toContain("*");
    expect(await lift(screen)).toContain(`${name}'s fleet`);
    expect(await screen.type("?")).toContain("shuffle the whole fleet");
    await screen.type(" ", KEY.enter);
  }
  await screen.shows("Player 1: press Enter");
  expect(logs()[0].filter(({ ships }) => ships)).toHaveLength(2);
});

test("the end names the winner, and the other player starts the rematch", async () => {
  const screen = await resumedSession(twoPeople().shoot("D4 B1"));
  await lift(screen);
  expect(await screen.type("d5\r")).toMatch(/Blue wins.*Series: Blue 1, Red 0/s);
  await screen.type("r");
  await screen.shows("Red: press Enter");
  await lift(screen);
  expect(await screen.type("resign\r")).toContain("Series: Blue 2, Red 0");
});

test("line mode leaves nothing to scroll back to", async () => {
  const screen = await resumedSession(twoPeople(), { plain: true, size: [80, 10] });
  await screen.shows("Blue: press Enter");
  expect(rowsWithShips(await lift(screen, "\n"))).toBe("A");
  await screen.type("b1\n", "b2\n");
  const curtain = await screen.shows("Red: press Enter");
  expect(curtain).toMatch(/Blue fires at B1: miss.*Red: press Enter/s);
  expect([curtain.includes("*"), screen.emulator.buffer.active.baseY]).toEqual([false, 0]);
  expect(rowsWithShips(await lift(screen, "\n"))).toBe("D");
});

test("an unfinished game replays for an onlooker, and a finished one with both fleets", async () => {
  const log = twoPeople().shoot("D4 A1");
  const screen = await screenSession({ type: "replay", file: saved(log) });
  expect(await screen.type(KEY.end)).toContain("an onlooker's view");
  await screen.type("e", KEY.home, KEY.right, KEY.enter, " ", KEY.right, KEY.enter);
  expect(await screen.type(" ", "v")).toContain("game is still on");
  expect(screen.written()).not.toMatch(/\*|ships|horizontal/);
  expect(await screen.type("1")).toContain("--all");
  expect((await openReplay(saved(log.shoot("D5")), {})).session.viewer).toBe("all");
});

test("--friend makes a game for two, who never share a name", () => {
  const { run, events } = workspace();
  run("--name Ann --friend ann --save game.jsonl");
  expect(events("game.jsonl")[0].players.p2).toEqual({ name: "ann 2", agent: "human" });
});

test("at a terminal, a slip does not end a series in line mode", async () => {
  const screen = await resumedSession(twoPeople().shoot("D4 B1"), { plain: true });
  await lift(screen, "\n");
  await screen.type("d5\n");
  await screen.shows("Play again?");
  expect(await screen.type("yse\n")).toContain("Type yes, no");
  await screen.type("yes\n");
  await screen.shows("Red: press Enter");
});
