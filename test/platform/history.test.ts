import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { statsOf } from "../../src/coach/stats.ts";
import { History } from "../../src/platform/node/history.ts";
import { given } from "../support/log-builder.ts";
import { dataFolderForTest } from "../support/screen-session.ts";

const LOST = given().shoot("A1 D1 D5").resign("p1").text;

function savedGames(count) {
  const folder = dataFolderForTest();
  for (let game = 0; game < count; game++) writeFileSync(folder.path(`${game}.jsonl`), LOST);
  return folder;
}

/** Stops once `most` games are done. */
async function graded({ most = Number.POSITIVE_INFINITY, enough = undefined } = {}) {
  const [history, stopper] = [new History(), new AbortController()];
  const { total, run } = history.grading(enough);
  let done = 0;
  await run(async (count) => {
    done += count;
    if (done >= most) stopper.abort();
  }, stopper.signal);
  return { total, done, games: history.games, skipped: history.skipped };
}

test("a game is graded once, and again when its log changes", async () => {
  const { path } = savedGames(3);
  const first = await graded();
  expect(first).toMatchObject({ total: 3, done: 3 });
  expect(await graded()).toEqual({ ...first, total: 0, done: 0 });
  writeFileSync(path("0.jsonl"), given().shoot("A1").resign("p2").text);
  rmSync(path("1.jsonl"));
  const { total, games } = await graded();
  expect([total, statsOf(games)]).toMatchObject([1, { wins: 1, losses: 1 }]);
  expect(readFileSync(path(".summaries"), "utf8").match(/\n/g)).toHaveLength(2);
});

test.each([
  ["deleted", 2, (cache) => rmSync(cache)],
  ["cut short", 1, (cache) => writeFileSync(cache, readFileSync(cache).subarray(0, -9))],
  [
    "altered",
    1,
    (cache) => writeFileSync(cache, readFileSync(cache, "utf8").replace('"shots":2', '"shots":3')),
  ],
  ["added to", 0, (cache) => appendFileSync(cache, "\0rubbish")],
  ["made a folder", 2, (cache) => [rmSync(cache), mkdirSync(cache)]],
])("a cache that is %s costs only time", async (_, total, spoil) => {
  const { path } = savedGames(2);
  const { games } = await graded();
  spoil(path(".summaries"));
  expect(await graded()).toEqual({ total, done: total, games, skipped: [] });
});

test("a run that is stopped keeps what it did", async () => {
  savedGames(5);
  expect((await graded({ most: 2 })).games).toHaveLength(2);
  expect((await graded()).total).toBe(3);
});

test("training waits for only so many games", async () => {
  savedGames(5);
  const enough = { person: {}, games: 2 };
  expect(await graded({ enough })).toMatchObject({ total: 2, done: 2, games: { length: 2 } });
  expect(await graded({ enough })).toMatchObject({ total: 0, games: { length: 2 } });
});

test("a damaged log is named and skipped, and the release's logs count", async () => {
  const { path } = dataFolderForTest();
  for (const name of ["hunt", "level-3", "expert"])
    cpSync(`test/released/${name}.jsonl`, path(`${name}.jsonl`));
  writeFileSync(path("lie.jsonl"), LOST.replace('"result":"hit"', '"result":"miss"'));
  const { games, skipped } = await graded();
  expect(skipped).toEqual([{ file: path("lie.jsonl"), message: expect.stringContaining("lie.jsonl:6") }]);
  expect(statsOf(games)).toMatchObject({ games: 2, losses: 2, unfinished: 1 });
});
