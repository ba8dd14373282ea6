import { existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { option } from "../../src/app/menus/form.ts";
import { formScreen } from "../../src/app/menus/menu.ts";
import { ModelScreen } from "../../src/app/screen.ts";
import { formatLog } from "../../src/log/format.ts";
import { LogFile } from "../../src/platform/node/log-file.ts";
import { latestResumable } from "../../src/platform/node/resume.ts";
import { latestGame } from "../../src/platform/node/saved.ts";
import { forkOf } from "../../src/referee/fork.ts";
import { fullScreen } from "../../src/ui/terminal/display.ts";
import { headless, KEY } from "../support/headless.ts";
import { given, onPaper } from "../support/log-builder.ts";
import { dataFolderForTest, newSession, screenSession } from "../support/screen-session.ts";

/** A data folder with these logs, the first of them the latest. */
function folderWith(logs) {
  const folder = dataFolderForTest();
  for (const [age, [name, text]] of Object.entries(logs).entries()) {
    writeFileSync(folder.path(name), text);
    utimesSync(folder.path(name), 1e9 - age, 1e9 - age);
  }
  return folder;
}

/** Clicks on an entry of a menu. */
async function open(screen, entry) {
  const lines = (await screen.shows(entry)).split("\n");
  const y = lines.findIndex((line) => line.includes(entry));
  return screen.click(lines[y].indexOf(entry), y);
}

describe("the home screen", () => {
  test("is an Esc away from a game, and Continue leads back into it", async () => {
    const { logs } = dataFolderForTest();
    const screen = await newSession("random");
    await screen.type("a1\r", KEY.escape);
    await screen.shows(/> Continue +Player v random/);
    await screen.type(KEY.enter);
    await screen.shows("Welcome back");
    await screen.type("a2\r");
    const fired = (log) => log.filter(({ type, player }) => type === "shot.fired" && player === "p1");
    expect(logs().map((log) => fired(log).map(({ square }) => square))).toEqual([["A1", "A2"]]);
  });

  test("takes a double click on Continue for one click, and fires no shot", async () => {
    const { logs } = dataFolderForTest();
    const screen = await newSession("random");
    await screen.type("a1\r", KEY.escape);
    const y = (await screen.shows("Continue")).split("\n").findIndex((line) => line.includes("Continue"));
    // Over the enemy's waters, once the game is back.
    const x = 60;
    const clock = vi.spyOn(performance, "now").mockReturnValue(0);
    await screen.click(x, y);
    await screen.shows("Welcome back");
    await screen.click(x, y);
    const before = logs()[0].length;
    clock.mockReturnValue(1_000);
    await screen.click(x, y);
    expect([before, logs()[0].length]).toEqual([10, 16]);
  });

  test("offers no one else's game to continue", async () => {
    dataFolderForTest();
    const screen = await newSession("random");
    await screen.type("a1\r", KEY.escape);
    await screen.shows("Continue");
    await open(screen, "Name");
    await screen.type("Red", KEY.enter);
    expect(await screen.shows(/Name +Red/)).not.toContain("Continue");
    await open(screen, "Name");
    await screen.type("\x7f".repeat(3), KEY.enter);
    await screen.shows(/Continue +Player v random/);
  });

  test("starts the game that its form describes, and remembers the form", async () => {
    const { logs } = dataFolderForTest();
    const screen = await screenSession({ type: "home" });
    await open(screen, "New game");
    const { left, right, down, enter } = KEY;
    await screen.type(left, left, left, down, right, down, right, down, right, enter);
    await screen.shows("Place your fleet");
    await screen.leave();
    const [[{ rules, players, first }]] = logs();
    expect([rules.name, players.p2.agent, first]).toEqual(["russian", "density", "p2"]);
    expect(await open(await screenSession({ type: "home" }), "New game")).toMatch(
      /Russian.*Density.*the opponent.*by hand/s,
    );
  });

  test("lists a field's options with their words, and takes a click on one", async () => {
    dataFolderForTest();
    const screen = await screenSession({ type: "choose", kind: "computer" });
    await open(screen, "A shot for each ship afloat");
    await screen.type(KEY.down);
    await open(screen, "cheats  Peeks at your fleet often");
    await screen.shows(/Rules +Salvo.*Play against Level 3/s);
  });

  test("draws a form's subtitle, and takes clicks under it", async () => {
    const screen = headless();
    const display = fullScreen(screen.input, screen.output, "color");
    onTestFinished(display.close);
    const page = { title: "A challenge", subtitle: "Five minutes each, rated. ".repeat(4), lists: [] };
    const fields = () => [{ name: "first", label: "First", options: [option("me"), option("you")] }];
    const submit = vi.fn();
    display.menu(formScreen(new AbortController(), page, { fields, action: () => "Accept" }, {}, submit));
    const text = await screen.type();
    expect(text).toMatch(/Five minutes each, rated.*First/s);
    const lines = text.split("\n");
    for (const label of ["First", "Enter: Accept"]) {
      const y = lines.findIndex((line) => line.includes(label));
      await screen.click(lines[y].indexOf(label), y);
    }
    expect(submit.mock.calls).toEqual([[{ first: "you" }]]);
  });

  test.each(["{", "[1]", '{"rules":"chess","opponent":7}'])("forgets the settings %s", async (text) => {
    folderWith({ ".settings": text });
    expect(await open(await screenSession({ type: "home" }), "New game")).toMatch(/Classic.*Hunter/s);
  });

  test("seats two people, whoever was the last opponent", async () => {
    folderWith({ ".settings": '\ufeff{"opponent":"hunt","first":"the opponent"}' });
    const screen = await screenSession({ type: "home" });
    await open(screen, "A friend");
    await open(screen, "At this keyboard");
    await screen.type(KEY.enter);
    await screen.shows("Player 1: press Enter");
  });

  test("is a numbered list in line mode", async () => {
    const { logs } = dataFolderForTest();
    const screen = await screenSession({ type: "home" }, { plain: true, size: [80, 60] });
    await screen.type("99\n", "1\n", "chess\n", "has\n", "\n", "\n", "\n", "\n");
    expect(await screen.shows("Your shot")).toMatch(/numbers run from 1 to.*Choose one of Classic/s);
    expect(logs()[0][0].rules.name).toBe("hasbro");
  });

  test("names a game on paper as one, and goes on with it", async () => {
    folderWith({ "paper.jsonl": onPaper({ fleet: [3, 2] }).shoot("B1").text });
    const screen = await screenSession({ type: "home" });
    await screen.shows(/Continue +classic, 2 ships, 4x5 on paper/);
    await screen.type(KEY.enter);
    await screen.shows(/1 B1 +miss/);
    await screen.type("resign\r", "d");
    await screen.shows("Shots ─");
    await screen.type("q");
    await screen.shows("You resign");
    await screen.type(KEY.escape);
    await open(screen, "Past games");
    await screen.shows(/on paper +given up +1 shot +classic, 2 ships, 4x5/);
  });
});

test("a terminal draws titled lists, and the cursor stays on its item while they change", async () => {
  const screen = headless();
  const display = fullScreen(screen.input, screen.output, "color");
  onTestFinished(display.close);
  const games = [
    { label: "Blue", intent: "blue" },
    { label: "Red", intent: "red" },
  ];
  const lists = [
    { title: "Challenges", items: [], empty: "None yet." },
    { title: "Games", items: games },
  ];
  const take = vi.fn();
  const menu = new ModelScreen(new AbortController(), () => ({ title: "Lists", lists }), take);
  display.menu(menu);
  expect(await screen.type(KEY.down)).toMatch(/Challenges.*None yet.*Games.*Blue.*> Red/s);
  menu.update(() => void games.unshift({ label: "Green", intent: "green" }));
  await screen.type(KEY.enter);
  expect(take.mock.lastCall[0]).toBe("red");
});

describe("past games", () => {
  const won = given({ p2: "A1-A2" }).shoot("A1 D1 A2");
  const games = {
    "fork.jsonl": formatLog(forkOf(won.events.slice(0, 6), "won.jsonl", won.state.players)),
    "won.jsonl": won.text,
    "damaged.jsonl": "{}\n",
  };

  test("show result, shots and forks, and a replay leads back to its place", async () => {
    folderWith(games);
    const screen = await screenSession({ type: "browse" });
    await screen.shows(
      /unfinished +1 shot .* fork .*\n.*Blue v Red +Blue won +2 shots .* 1 fork .*\n.*damaged/,
    );
    await screen.type(KEY.down, KEY.enter);
    await screen.shows("won.jsonl");
    await screen.type("q");
    await screen.shows(/> Blue v Red +Blue won/);
  });

  test("are deleted only after a second word, with their secrets", async () => {
    const { names, path } = folderWith({ ...games, "won.jsonl.secret": "{}" });
    const screen = await screenSession({ type: "browse" });
    expect(await screen.type(KEY.down, "x")).toContain("Delete won.jsonl?");
    await screen.type(KEY.enter);
    expect(names()).toHaveLength(3);
    expect(await screen.type("x", KEY.down, KEY.enter)).toContain("won.jsonl is deleted");
    await screen.type("x", KEY.down, KEY.enter);
    expect([names(), existsSync(path("won.jsonl.secret"))]).toEqual([["fork.jsonl"], false]);
  });

  test("are deleted in line mode only after a yes", async () => {
    const { names } = folderWith(games);
    const screen = await screenSession({ type: "browse" }, { plain: true, size: [100, 60] });
    await screen.type("x 1\n", "\n", "x 2\n", "yes\n");
    await screen.shows("won.jsonl is deleted");
    expect(names()).toEqual(["damaged.jsonl", "fork.jsonl"]);
  });

  test("are not deleted while they are played", async () => {
    const { path } = folderWith(games);
    const { file } = LogFile.reopen(path("fork.jsonl"));
    const screen = await screenSession({ type: "browse" });
    expect(await screen.type("x", KEY.down, KEY.enter)).toMatch(/another|being played/i);
    file.close();
    expect(readFileSync(path("fork.jsonl"), "utf8")).toBe(games["fork.jsonl"]);
  });
});

test.each([
  ["only opened", {}, [], false],
  ["a shot", {}, ["a1\r"], true],
  ["a hint", {}, ["hint\r"], true],
  ["the offered fleet", { place: true }, [KEY.enter], false],
  ["a fleet of one's own", { place: true }, ["s", KEY.enter], true],
])("whether a game is the latest after %s", async (_, flags, keys, counts) => {
  const { path } = folderWith({ "earlier.jsonl": given().shoot("A1").text });
  const screen = await newSession("random", flags);
  await screen.type(...keys);
  await screen.leave();
  const picked = [latestGame(), latestResumable(() => {}).file];
  expect(picked.map((file) => file !== path("earlier.jsonl"))).toEqual([counts, counts]);
});

test("a series counts rematches, outlasts the menu, and ends with another opponent", async () => {
  dataFolderForTest();
  const screen = await newSession("random");
  expect(await screen.type("resign\r")).toMatch(/Defeat.*Series: You 0, random 1/s);
  await screen.type("r");
  await screen.shows("Fire at");
  await screen.type(KEY.escape);
  await open(screen, "Continue");
  await screen.shows("Fire at");
  expect(await screen.type("resign\r")).toContain("Series: You 0, random 2");
  await screen.type("o", ...Array(4).fill(KEY.down), KEY.enter);
  await screen.shows("against hunt");
  expect(await screen.type("resign\r")).toContain("Series: You 0, hunt 1");
});
