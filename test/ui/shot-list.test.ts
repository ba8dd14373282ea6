import { expect, test } from "vitest";
import { KEY } from "../support/headless.ts";
import { given } from "../support/log-builder.ts";
import { screenReplay } from "../support/screen-replay.ts";

/** Blue's B2 lies beside a wreck, and so is wasted. */
function replayed(options = {}) {
  const { text } = given({ p2: "A1-A2 D3-D5", gap: "all" }).shoot("A1 C1 A2 D3 B2 D4");
  const replay = screenReplay("game.jsonl", { text, size: [80, 30], ...options });
  replay.review();
  return replay;
}

const listed = (text) =>
  [...text.matchAll(/^ [> ] +\d (?:Blue|Red) +([A-D]\d)/gm)].map(([, square]) => square);

test("a replay opens as graded shots, with the events one key away", async () => {
  const { screen } = replayed();
  const text = await screen.text();
  expect(listed(text)).toEqual(["A1", "C1", "A2", "D3", "B2", "D4"]);
  expect(text).toMatch(/3 Blue +B2 +miss +0% wasted.*w next blunder +o odds/s);
  expect(text).not.toContain("Raw event");
  expect(await screen.type("e")).toContain("Raw event");
});

test("with a breakpoint it opens as events", async () => {
  expect(await replayed({ breakpoints: [] }).screen.text()).toContain("Raw event");
});

test.each([
  ["result=hit", ["A1", "D3", "D4"]],
  ["mark=wasted", ["B2"]],
  ["type=shot.fired player=p2", ["C1", "D3", "D4"]],
  ["square=D1", []],
])("the filter %s lists %j, until Esc", async (filter, squares) => {
  const { screen } = replayed();
  expect(listed(await screen.type(`/${filter}\r`))).toEqual(squares);
  expect(listed(await screen.type(KEY.escape))).toHaveLength(6);
});

test("under a filter the arrows go from match to match", async () => {
  const { screen, session } = replayed();
  await screen.type("/result=hit\r", KEY.down, KEY.down);
  expect(session.current.event).toMatchObject({ square: "D3", result: "hit" });
});

test("the help fits on 80x24", async () => {
  expect(await replayed({ size: [80, 24] }).screen.type("?")).toMatch(/one event on or back.*leave +quit/s);
});
