import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { choose, itemsOf } from "../../src/app/menus/menu.ts";
import { OPPONENT_OPTIONS } from "../../src/app/menus/opponents.ts";
import { pageMenus } from "../../src/app/menus/page-menus.ts";
import { rulesAnswered } from "../../src/app/menus/rules-form.ts";
import { TERMINAL_MENUS } from "../../src/app/menus/terminal-menus.ts";
import { createApp } from "../../src/app/session.ts";
import { Refusal } from "../../src/game/refusal.ts";
import { parseLog } from "../../src/index.ts";
import { NODE } from "../../src/platform/node/node-platform.ts";
import { given } from "../support/log-builder.ts";
import { dataFolderForTest } from "../support/screen-session.ts";
import { until } from "../support/waiting.ts";

/** The app on a display that only keeps its screens. With pictures it is as a page has it. */
function appAt(first, hasPictures = true) {
  const shown = {};
  const keep = (screen) => Object.assign(shown, { screen });
  const savedEvents = async (file) => parseLog(readFileSync(file, "utf8")).events;
  const platform = { ...NODE, drafts: NODE.settings, savedEvents };
  const menus = hasPictures ? pageMenus() : TERMINAL_MENUS;
  const app = createApp({
    platform,
    display: { hasPictures, menu: keep, game: keep },
    menus,
    flags: {},
  }).start();
  onTestFinished(() => void app.stop());
  app.send(first);
  const view = () => shown.screen?.view();
  const send = (intent) => shown.screen.send(intent);
  return {
    ...{ app, view, send },
    answer: (answers) =>
      Object.entries(answers).map(([name, value]) => send({ type: "answer", name, value })),
    choose: (choice) => choose(shown.screen, choice),
    until: (holds) => until(() => view() && holds(view())),
    async leave() {
      app.send({ type: "home" });
      await this.until(({ isHome }) => isHome);
    },
  };
}

describe("home", () => {
  test("keeps an arranged fleet through any number of other rules, and a reload", () => {
    dataFolderForTest();
    const home = appAt({ type: "home" });
    home.send({ type: "arrange", change: { type: "shuffle" } });
    const { ships } = home.view().form.fleet;
    home.answer({ rules: "own" });
    for (let rows = 11; rows < 24; rows++) {
      home.answer({ rows: String(rows) });
      expect(home.view().form.fleet.rules.rows).toBe(rows);
    }
    home.answer({ rules: "classic" });
    expect(home.view().form.fleet.ships).toEqual(ships);
    expect(appAt({ type: "home" }).view().form.fleet.ships).toEqual(ships);
  });

  test("starts salvos with the fleet on show, and then has Continue in focus, before any shot", async () => {
    const { logs, names, path } = dataFolderForTest();
    const home = appAt({ type: "home" });
    home.answer({ rules: "salvo", opponent: "level-3" });
    const { action, fleet } = home.view().form;
    expect([action, home.view().focus]).toEqual(["Play against Level 3", undefined]);
    home.send({ type: "submit" });
    await until(() => logs()[0]?.some(({ type }) => type === "turn.started"));
    const [{ rules, players }, ...events] = logs()[0];
    expect([rules.turns, players.p2.agent]).toEqual(["salvo", "level-3"]);
    expect(events.find(({ player }) => player === "p1").ships).toEqual(fleet.ships);
    await home.leave();
    expect(home.view().focus).toBe("Continue");
    expect(itemsOf(home.view())[0].go).toEqual({ type: "resume", file: path(names()[0]) });
  });

  test("offers Continue to two people who have placed but not fired, after a restart", async () => {
    const { logs } = dataFolderForTest();
    const first = appAt({ type: "new", kind: "keyboard", answers: {}, place: false });
    await until(() => logs()[0]?.some(({ type }) => type === "turn.started"));
    await first.leave();
    const second = appAt({ type: "home" });
    await new Promise(setImmediate);
    expect(itemsOf(second.view())[0].details).toEqual(["Player 1 v Player 2, classic 10x10"]);
  });

  test("has the game just left in focus, even without a move, until it is deleted", async () => {
    const { names } = dataFolderForTest();
    const app = appAt({ type: "new", kind: "computer", answers: { opponent: "hunt" }, place: true });
    await app.until(({ phase }) => phase === "placing");
    await app.leave();
    expect(app.view().focus).toBe("Continue");
    app.choose({ go: { type: "browse" } });
    await app.until(({ title }) => title === "Past games");
    app.choose(itemsOf(app.view())[0].actions.at(-1));
    await app.until(({ notice }) => notice);
    await app.leave();
    await new Promise(setImmediate);
    expect([names(), app.view().focus]).toEqual([[], undefined]);
  });
});

describe("a form", () => {
  test("with rules that cannot be played says why, and is not sent", () => {
    dataFolderForTest();
    const form = appAt({ type: "choose", kind: "computer" }, false);
    form.answer({ rules: "own", rows: "0" });
    form.send({ type: "submit" });
    expect(form.view().form.problem).toMatch(/^Rows: give a whole number/);
    expect(form.app.getSnapshot().value).toBe("form");
    expect(() => rulesAnswered({ rules: "own", rows: "2", columns: "2" })).toThrow(Refusal);
  });

  test("reads the way of placing that a release kept as the fleet", () => {
    writeFileSync(dataFolderForTest().path(".settings"), '{"fleet":"by hand","rules":"own"}');
    const { fields } = appAt({ type: "choose", kind: "computer" }, false).view().form;
    const answers = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    expect(answers).toMatchObject({ placing: "by hand", fleet: "5, 4, 3, 2, 2, 1, 1" });
  });

  test("lists the opponents by their published strength on hasbro, and marks the cheats", () => {
    const table = readFileSync("docs/benchmarks.md", "utf8");
    const shots = OPPONENT_OPTIONS.map(({ value }) =>
      Number.parseFloat(new RegExp(`^\\| \`${value}\` \\|.*`, "m").exec(table)[0].split("|")[4]),
    );
    expect(shots.filter((count, index) => index > 0 && !(count < shots[index - 1]))).toEqual([]);
    expect(OPPONENT_OPTIONS.filter(({ tag }) => tag === "cheats").map(({ value }) => value)).toEqual(
      [1, 2, 3, 4, 5].map((level) => `level-${level}`),
    );
  });
});

test("past games come a page at a time, with thumbnails that give no fleet away", async () => {
  const { path } = dataFolderForTest();
  const { text } = given({ p2: "A1-A2" }).shoot("A1 D1");
  for (let copy = 0; copy < 25; copy++) writeFileSync(path(`${copy}.jsonl`), text);
  const past = appAt({ type: "browse" });
  await past.until((view) => itemsOf(view)[23].thumbnail);
  past.choose(itemsOf(past.view())[24]);
  await past.until((view) => itemsOf(view)[24].thumbnail);
  const { tiles, ships } = itemsOf(past.view())[24].thumbnail;
  expect([itemsOf(past.view()).length, tiles.join(""), ships]).toEqual([25, "x".padEnd(20, "."), []]);
});
