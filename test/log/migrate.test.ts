/** Commit 369d641 wrote the logs in `released/369d641`. Never record them again. */
import { copyFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatLog } from "../../src/log/format.ts";
import { migrateLog } from "../../src/log/migrate.ts";
import { parseReading } from "../../src/log/parse.ts";
import { jsonLines, workspace } from "../support/command.ts";

const [PAPER, FORK] = ["paper-salvo", "fork-of-fork"].map((name) => `test/released/369d641/${name}.jsonl`);
const stored = (file) => jsonLines(readFileSync(file, "utf8"));
const read = (file) => parseReading(readFileSync(file)).events;

test("an old fork's note becomes its earlier players, and other text stays", () => {
  const [{ note, ...start }, ...rest] = stored(FORK);
  const earlierPlayers = [
    { player: "p2", name: "random", until: 15 },
    { player: "p2", name: "hunt", until: 21 },
  ];
  expect(read(FORK)).toEqual([{ ...start, earlierPlayers }, ...rest]);
  expect(migrateLog([{ ...start, note: `My own words\n${note}` }])).toEqual([
    { ...start, earlierPlayers, note: "My own words" },
  ]);
});

test("the notes of an old game on paper become its salvos", () => {
  const events = read(PAPER);
  expect(events[0].salvoSize).toBe(3);
  expect(events.flatMap(({ salvo }) => salvo ?? [])).toEqual([1, 2, 3, 1].map((shot) => ({ shot, size: 3 })));
  expect(formatLog(events)).not.toContain("note");
});

test.each([PAPER, FORK])("%s is valid once migrated, and does not change again", (file) => {
  expect(parseReading(formatLog(read(file))).events).toEqual(read(file));
});

test.each(["fork.jsonl", "expert.jsonl", "host.jsonl"])("%s, from 019861c, needs no change", (name) => {
  expect(read(`test/released/${name}`)).toEqual(stored(`test/released/${name}`));
});

test("a note that only looks like an old fact is left alone", () => {
  const [{ forkedFrom, ...start }, ...rest] = stored(FORK);
  const events = [start, ...rest.map((event) => ({ ...event, note: "salvo 1 of 3" }))];
  expect(migrateLog(events)).toEqual(events);
});

test("an old game on paper goes on in mid-salvo, and its file is only appended to", () => {
  const here = workspace();
  copyFileSync(PAPER, here.path("paper.jsonl"));
  here.run("resume paper.jsonl", "E5 miss\n");
  expect(here.read("paper.jsonl").startsWith(readFileSync(PAPER, "utf8"))).toBe(true);
  expect(here.events("paper.jsonl").flatMap(({ salvo }) => salvo ?? [])).toEqual([{ shot: 2, size: 3 }]);
});
