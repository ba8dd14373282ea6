import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { KEY } from "../support/headless.ts";
import { screenReplay } from "../support/screen-replay.ts";

const CLASSIC = "fixtures/example-classic.jsonl";

test("shows the list, the phase, the raw event and the changes", async () => {
  const text = await screenReplay(CLASSIC).screen.type("e", KEY.down, KEY.left);
  for (const part of [">  4 Blue fires at", "[attack]", '"type":"shot.fired"', "phase turn → attack"])
    expect(text).toContain(part);
});

test("takes a typed event, a typed breakpoint and clicks", async () => {
  const { screen, session } = screenReplay(CLASSIC);
  await screen.type("e", "g170\r", "bresult=sunk\r", "C");
  expect(session.cursor).toBe(164);
  const lines = await screen.lines();
  await screen.click(
    5,
    lines.findIndex((line) => line.includes(" 162 ")),
  );
  expect(session.cursor).toBe(162);
  const bar = lines.findIndex((line) => line.includes("█"));
  await screen.click(lines[bar].length - 1, bar);
  expect(session.cursor).toBe(345);
});

test("a player's view hides the enemy's fleet and the seed everywhere", async () => {
  const text = readFileSync(CLASSIC, "utf8").replace('"first"', '"seed":987654321,"first"');
  const { screen } = screenReplay(CLASSIC, { text, viewer: "p1", size: [200, 60] });
  expect(await screen.type("e")).not.toContain("987654321");
  expect(await screen.type(KEY.right, KEY.right)).not.toContain('"square"');
  expect(await screen.type("0")).toContain('"square":"C2"');
});

test("a damaged log opens at the last good event, with the refused line and the reason", async () => {
  const text = readFileSync(CLASSIC, "utf8").replace('"seq":7,', '"seq":7,"colour":1,');
  const shown = await screenReplay(CLASSIC, { text }).screen.text();
  for (const part of ["6/6", "Line 8 is refused", '"colour":1']) expect(shown).toContain(part);
});

test.each([
  ["q", "back"],
  ["f", "fork"],
  [KEY.ctrlC, "quit"],
])("%j ends it as %s", async (key, how) => {
  const { screen, went } = screenReplay(CLASSIC);
  await screen.type(key);
  expect(went).toMatchObject([{ type: how }]);
});

test.each([
  [80, 24],
  [30, 8],
  [3, 2],
  [160, 50],
])("a 20x20 game can be stepped through at %ix%i", async (...size) => {
  const { screen, session } = screenReplay("fixtures/preset-close.jsonl", { size });
  await screen.type("h\r", `x${KEY.end}v`);
  expect(session.cursor).toBe(session.events.length - 1);
});
