/** Commit 369d641 wrote everything in `released/`, in Chromium. It must always open, so never record it again. */
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { forceCloseDatabase, IDBFactory } from "fake-indexeddb";
import { deleteDB, openDB } from "idb";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { fold } from "../../src/game/fold.ts";
import { importFile } from "../../src/platform/browser/open-file.ts";
import { OPENED_ELSEWHERE, SavedGames } from "../../src/platform/browser/saved-games.ts";
import { settings } from "../../src/platform/browser/settings.ts";
import { resumes } from "../../src/referee/saved-game.ts";
import { jsonLines } from "../support/command.ts";
import { given } from "../support/log-builder.ts";
import { eventually } from "../support/waiting.ts";

const { events, text } = given().shoot("A1 D5 B1 D4");
const [EARLY, REST] = [events.slice(0, 6), events.slice(6)];
const persist = vi.fn(async () => true);

beforeEach(() => {
  const channels = [];
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("navigator", { storage: { persist: persist.mockClear() } });
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      constructor() {
        channels.push(this);
      }
      postMessage(data) {
        for (const other of channels) if (other !== this) other.onmessage({ data });
      }
    },
  );
  return () => vi.unstubAllGlobals();
});

const tab = () => Object.assign(new SavedGames(), { onStorageProblem: vi.fn() });
/** What a new tab finds. */
const stored = async (file) => (await tab().read(file)).events;
const files = async (games) => (await games.list()).map(({ file }) => file);

describe("when the site's data is cleared in mid-game", () => {
  async function cleared() {
    const open = vi.spyOn(indexedDB, "open");
    const games = tab();
    const log = await games.create(EARLY);
    forceCloseDatabase(open.mock.results[0].value.result);
    await deleteDB("battle");
    return { games, log };
  }

  test("the next move saves the whole game again", async () => {
    const { games, log } = await cleared();
    await log.append(REST);
    expect(await stored(log.path)).toEqual(events);
    expect(games.onStorageProblem).not.toHaveBeenCalled();
  });

  test("the game can still be downloaded, listed and continued", async () => {
    const { games, log } = await cleared();
    expect((await games.read(log.path)).events).toEqual(EARLY);
    expect(await files(games)).toEqual([log.path]);
    expect(await stored(log.path)).toEqual(EARLY);
    await (await games.reopen(log.path)).log.append(REST);
    expect(await stored(log.path)).toEqual(events);
  });
});

test("a game that was deleted, in this tab or another, stays deleted", async () => {
  const games = tab();
  for (const deleter of [games, tab()]) {
    const log = await games.create(EARLY);
    await deleter.remove(log.path);
    await expect(log.append(REST)).rejects.toThrow(OPENED_ELSEWHERE);
    expect(await files(games)).toEqual([]);
  }
});

test("a tab that has not heard of another still cannot write to the game that it took", async () => {
  vi.spyOn(BroadcastChannel.prototype, "postMessage").mockImplementation(() => {});
  const log = await tab().create(EARLY);
  await tab().reopen(log.path);
  await expect(log.append(REST)).rejects.toThrow(OPENED_ELSEWHERE);
  expect(await stored(log.path)).toEqual(EARLY);
});

test("after an open that never answers, every game is saved as soon as another does", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const open = vi.spyOn(indexedDB, "open").mockImplementation(() => new IDBOpenDBRequest());
  const games = tab();
  const creating = games.create(events, "first.jsonl");
  await vi.advanceTimersByTimeAsync(5000);
  await creating;
  // With the clock stopped, this ends only if it does not wait again.
  const log = await games.create(EARLY);
  expect([games.hasUnsaved, games.onStorageProblem.mock.lastCall]).toEqual([true, ["refused"]]);
  open.mockRestore();
  await log.append(REST);
  await eventually(() => expect(games.onStorageProblem.mock.lastCall).toEqual([]));
  expect([await stored("first.jsonl"), await stored(log.path)]).toEqual([events, events]);
});

test("secrets are written with strict durability", async () => {
  const log = await tab().create(EARLY);
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  await log.keepSecrets({ token: "secret" });
  expect(transaction.mock.calls.map((call) => call[2])).toEqual([{ durability: "strict" }]);
});

test("the browser is asked once to keep the games, after the first move", async () => {
  const log = await tab().create(events.slice(0, 1));
  expect(persist).not.toHaveBeenCalled();
  for (const event of events.slice(1)) await log.append([event]);
  expect(persist).toHaveBeenCalledOnce();
});

test("an open tab lets a newer page upgrade the database, and keeps its game in memory", async () => {
  const games = tab();
  const log = await games.create(EARLY);
  const blocked = vi.fn();
  await openDB("battle", 1000, { blocked });
  await log.append(REST);
  expect(blocked).not.toHaveBeenCalled();
  expect(games.onStorageProblem).toHaveBeenLastCalledWith("outdated");
  expect((await games.read(log.path)).events).toEqual(events);
});

describe("a log that is dropped into the page", () => {
  const drop = (games, content) => importFile(games, new File([content], "dropped.jsonl"));
  const earlyText = `${text.split("\n").slice(0, EARLY.length).join("\n")}\n`;

  test("replaces the saved game that it extends", async () => {
    const games = tab();
    const stale = await games.create(EARLY);
    expect(await drop(games, text)).toEqual({ place: { game: stale.path } });
    expect(await games.list()).toMatchObject([{ file: stale.path, events: events.length }]);
    await expect(stale.append(REST.slice(0, 1))).rejects.toThrow(OPENED_ELSEWHERE);
    expect(await stored(stale.path)).toEqual(events);
  });

  test("opens the saved game that extends it", async () => {
    const games = tab();
    const { path } = await games.create(events);
    const { place, warning } = await drop(games, earlyText);
    expect([place, await files(games), await stored(path)]).toEqual([{ game: path }, [path], events]);
    expect(warning).toContain("a later copy");
  });

  test("mends a damaged copy", async () => {
    const games = tab();
    expect((await drop(games, `${earlyText}{}\n{}\n`)).place).toHaveProperty("replay");
    expect((await drop(games, text)).place).toEqual({ game: "dropped.jsonl" });
    expect((await games.list()).map(resumes)).toEqual([true]);
  });

  test.each([
    ["goes another way", given().shoot("A2 D5 B1 D4").text],
    ["is damaged", `${text}{}\n{}\n`],
  ])("is kept beside the saved game if it %s", async (_, content) => {
    const games = tab();
    const { path } = await games.create(EARLY);
    await drop(games, content);
    expect([(await files(games)).length, await stored(path)]).toEqual([2, EARLY]);
  });
});

describe("what the release stored", () => {
  const released = (name) => readFileSync(`test/browser/released/${name}`, "utf8");

  test("version 1 of the database opens whole, and its games go on", async () => {
    const records = jsonLines(released("database-1.jsonl"));
    const rows = records.filter(({ store }) => store === "games").map(({ value }) => value);
    for (const row of rows) row.modified = new Date(row.modified);
    const old = await openDB("battle", 1, {
      upgrade(database) {
        database.createObjectStore("games", { keyPath: "file" });
        database.createObjectStore("events");
      },
    });
    for (const { store, key, value } of records)
      await old.put(store, value, store === "games" ? undefined : key);
    old.close();

    const games = tab();
    expect(await games.list()).toEqual(rows.toSorted((a, b) => b.modified - a.modified));
    for (const { file, win } of rows) {
      const logged = records.filter(({ key }) => key[0] === file).map(({ value }) => value);
      expect(await stored(file)).toEqual(logged);
      expect(fold(logged).winner ?? undefined).toBe(win?.player);
    }
    const { log, events: before } = await games.reopen("unfinished.jsonl");
    const hint = { seq: before.length, type: "hint.taken", player: "p1" };
    await log.append([hint]);
    expect(await stored(log.path)).toEqual([...before, hint]);
  });

  test("the settings load whole", () => {
    vi.stubGlobal("localStorage", { getItem: (key) => key === "battle" && released("settings.jsonl") });
    expect(settings.load()).toEqual(JSON.parse(released("settings.jsonl")));
  });
});
