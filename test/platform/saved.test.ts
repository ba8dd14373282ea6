import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dataFolder, newLogPath, savedGames } from "../../src/platform/node/saved.ts";
import { given } from "../support/log-builder.ts";
import { tempFolder } from "../support/temp-folder.ts";

const won = given({ p2: "A1" }).shoot("A1");
const unfinished = given().shoot("A1");
const revealed = given({ committed: ["p2"] })
  .resign("p2")
  .reveal("p2");

beforeEach(() => void vi.stubEnv("BATTLE_HOME", join(tempFolder(), "games")));
afterEach(() => void vi.unstubAllEnvs());

function save(name, content, seconds = 1) {
  mkdirSync(dataFolder(), { recursive: true });
  writeFileSync(join(dataFolder(), name), content);
  utimesSync(join(dataFolder(), name), seconds, seconds);
}

test("without a data folder there are no games", () => {
  expect([...savedGames()]).toEqual([]);
});

test("logs are listed latest first, and nothing else is", () => {
  save("a.jsonl", won.text, 2);
  save("b.jsonl", won.text, 3);
  save("c.jsonl", won.text, 1);
  save("notes.txt", "hello");
  mkdirSync(join(dataFolder(), "folder.jsonl"));
  expect([...savedGames()].map(({ file }) => basename(file))).toEqual(["b.jsonl", "a.jsonl", "c.jsonl"]);
});

test.each([
  ["a won game", won, won.text],
  ["an unfinished game", unfinished, unfinished.text],
  ["a revealed game", revealed, revealed.text],
  ["a torn log", unfinished, `${unfinished.text}{"seq":`],
  ["a log with CRLF", won, won.text.replaceAll("\n", "\r\n")],
  ["a log with CR", won, won.text.replaceAll("\n", "\r")],
  ["a log with blank lines", won, won.text.replaceAll("\n", "\n\n")],
  ["a log in UTF-16", won, Buffer.from(`\ufeff${won.text}`, "utf16le")],
  ["an array on one line", won, JSON.stringify(won.events)],
])("%s is listed with its start, win and length", (_, { events }, content) => {
  save("game.jsonl", content);
  const [game] = savedGames();
  expect([game.start, game.win, game.events]).toEqual([
    events[0],
    events.find(({ type }) => type === "game.won"),
    events.length,
  ]);
});

test.each(["", "not a log\n"])("the damaged log %j is listed without a start", (content) => {
  save("game.jsonl", content);
  expect([...savedGames()].map(({ start, events }) => [start, events])).toEqual([[undefined, 0]]);
});

test("two games begun at the same moment get different paths in the data folder", () => {
  const now = new Date(2026, 0, 31, 18, 30);
  const first = newLogPath(now);
  writeFileSync(first, "");
  expect(dirname(first)).toBe(process.env.BATTLE_HOME);
  expect([first, newLogPath(now)].map((path) => basename(path))).toEqual([
    "2026-01-31-183000000.jsonl",
    "2026-01-31-183000000-2.jsonl",
  ]);
});
