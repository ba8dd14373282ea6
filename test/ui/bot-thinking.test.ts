import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { botHeatAt } from "../../src/app/replay/bot-heat.ts";
import { stderrLines } from "../../src/app/replay/stderr-lines.ts";
import { formatLine } from "../../src/app/words/line.ts";
import { timelineOf } from "../../src/debugger/timeline.ts";
import { formatLog } from "../../src/log/format.ts";
import { parseReading } from "../../src/log/parse.ts";
import { readHeat } from "../../src/players/bots/bot-reply.ts";
import { screenReplay } from "../support/screen-replay.ts";

const grid = (cell) =>
  Array.from({ length: 10 }, (_, row) => Array.from({ length: 10 }, (_, column) => cell(row, column)));
const CLASSIC = parseReading(readFileSync("fixtures/example-classic.jsonl")).events;
/** The first shot is event 4. */
const withShot = (fields) => CLASSIC.slice(0, 6).with(4, { ...CLASSIC[4], ...fields });

test("heat may be a grid or a flat list, and anything else is passed over", () => {
  const read = (value) => readHeat(value, { rows: 2, columns: 2 });
  expect(
    read([
      [0.123456, null],
      [Number.POSITIVE_INFINITY, 123456],
    ]),
  ).toEqual([
    [0.1235, null],
    [null, 123456],
  ]);
  expect(read([1, 2, 3, 4])).toEqual([
    [1, 2],
    [3, 4],
  ]);
  for (const wrong of [
    "high",
    [[1, 2]],
    [
      [1, 2],
      [3, "4"],
    ],
  ])
    expect(read(wrong)).toContain("2 lists of 2");
});

test.each([
  ["Bot's heat, in %", (row) => row / 10, 0.5],
  ["Bot's heat", (row) => row, 0.05],
  ["Bot's heat, scaled", (row) => 100 * row - 1000, 0.55],
])("%s keeps the order of the bot's numbers", (title, cell, sixthRow) => {
  const [own] = botHeatAt(timelineOf(withShot({ heat: grid(cell) }), "all"), 5).maps;
  expect([own.title, own.heat[5][0]]).toEqual([title, expect.closeTo(sixthRow)]);
});

test("heat is drawn beside the odds, but not for the enemy", async () => {
  const text = formatLog(withShot({ heat: grid((row, column) => 10 * row + column) }));
  const { screen } = screenReplay("game.jsonl", { text, at: 5 });
  expect(await screen.text()).toMatch(/Bot's heat.*True odds.*│ J +90 +91 +92 .*│ J +\d+ +\d+ /s);
  expect(await screen.type("m")).toContain("Red's fleet");
  expect(await screen.type("m", "2")).not.toContain("True odds");
});

test("a printed grid keeps its columns, and all of it is on an 80x24 screen", async () => {
  const rows = grid((row, column) => String(row * column).padStart(4)).map((cells) => cells.join(""));
  const text = formatLog(withShot({ stderr: `${rows.join("\n")}\n` }));
  const screen = await screenReplay("game.jsonl", { text, at: 5 }).screen.text();
  for (const row of rows) expect(screen).toContain(row);
});

test("tabs and colours leave the columns as a terminal had them", () => {
  const lines = stderrLines("1\t2\n\x1b[31m100\x1b[0m\t200\n", 80, false);
  expect(lines.map((line) => formatLine(line, "none"))).toEqual(["stderr: 1       2", "stderr: 100     200"]);
});

test("a solo replay has one board", async () => {
  const screen = await screenReplay("test/arena/released/solo/0000002-hunt.jsonl", { at: 5 }).screen.text();
  expect(screen.match(/╭.*?╮/g)).toEqual([expect.stringContaining("referee")]);
});
