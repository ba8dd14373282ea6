import { expect, test } from "vitest";
import { playerScene } from "../../src/app/maps/scene.ts";
import { hullShape } from "../../src/ui/terminal/hull-shape.ts";
import { KEY } from "../support/headless.ts";
import { given } from "../support/log-builder.ts";
import { resumedSession } from "../support/screen-session.ts";

/** On 10x10 at 80x24, where row A is line 3. Each side has one hit, and p1's two ships touch unless the rules forbid it. */
async function painted(flags, scene = { p1: "A1-A3 B1-B2" }) {
  const log = given({ p2: "E5-E7 J1-J2", rows: 10, columns: 10, ...scene }).shoot("E5 A3 H9 H9");
  const screen = await resumedSession(log, flags);
  await screen.shows("Fire at");
  const cell = (map, square) =>
    screen.emulator.buffer.active
      .getLine(3 + square.charCodeAt(0) - 65)
      .getCell((map === "own" ? 5 : 43) + 3 * Number(square.slice(1)));
  const cells = () =>
    Array.from({ length: 24 * 80 }, (_, at) =>
      screen.emulator.buffer.active.getLine(Math.floor(at / 80)).getCell(at % 80),
    );
  return { screen, cell, cells };
}

test.each([
  ["xterm-256color", 256],
  ["linux", 16],
])(
  "on %s the sea, touching ships and each side's hits all differ, within %i colours",
  async (TERM, colors) => {
    const { cell, cells } = await painted({ env: { TERM } });
    const samples = [
      cell("own", "J9"),
      cell("own", "A1"),
      cell("own", "B1"),
      cell("own", "A3"),
      cell("enemy", "E5"),
    ];
    expect(samples.map((each) => each.getChars()).join("")).toBe(".**xx");
    expect(new Set(samples.map((each) => each.getBgColor())).size).toBe(samples.length);
    const used = cells().flatMap((each) => [each.getFgColor(), each.getBgColor()]);
    expect(Math.max(...used)).toBeLessThan(colors);
    const written = cells().filter((each) => each.getChars().trim() && !each.isBgDefault());
    expect(written.filter((each) => each.getFgColor() === each.getBgColor())).toEqual([]);
  },
);

test("with NO_COLOR, hulls and proven water show without any colour", async () => {
  const { screen, cell, cells } = await painted(
    { env: { NO_COLOR: "1" } },
    { p1: "A1-A3 C1-C2", gap: "all" },
  );
  expect(cells().every((each) => each.isFgDefault() && each.isBgDefault())).toBe(true);
  expect([cell("own", "A1"), cell("own", "J9")].map((each) => !!each.isInverse())).toEqual([true, false]);
  expect((await screen.text()).match(/░\.░/g)).toHaveLength(4);
});

test("the shots under a name are those that it fired", async () => {
  const { screen } = await painted();
  expect(await screen.text()).toMatch(
    /You: 2 afloat.*Red: 2 afloat.*\n.*\*\*x \*\*.*\n.*1 E5 +hit.*1 A3 +hit/,
  );
});

test.each([
  [{}, "vt200"],
  [{ mouse: false }, "none"],
])("with %o the mouse's mode is %s, in the menu too", async (flags, mode) => {
  const { screen } = await painted(flags);
  expect(screen.emulator.modes.mouseTrackingMode).toBe(mode);
  await screen.type(KEY.escape);
  await screen.shows("Continue");
  expect(screen.emulator.modes.mouseTrackingMode).toBe(mode);
});

test.each([true, false])("with the mouse %s, the keys and the help offer clicks or do not", async (mouse) => {
  const { screen } = await painted({ mouse });
  await screen.type("?");
  await screen.shows("any key closes it");
  expect(String(await screen.text()).includes("click")).toBe(mouse);
});

test("a hull in a square four wide lies under all of a marked tile", () => {
  expect(hullShape({ width: 4, height: 2 }, 0)).toEqual([" ███", " ▀▀▀"]);
});

test.each([
  ["size", "A1 B1", ["***", "***", "**"]],
  ["hit", "A1 D2", ["x**", "***", "x*"]],
  ["hit", "A1 A2 B1", ["xx*", "x**", "**"]],
  ["hit", "B1 A1 A2 A3", ["XXX", "x**", "**"]],
])("under announce %s, after %s, the enemy's fleet is known as %j", (announce, shots, fleet) => {
  const { state } = given({ p2: "A1-A3 B1-B3 D1-D2", turns: "solo", announce }).shoot(shots);
  expect(playerScene(state, "p1")[1].fleet).toEqual(fleet);
});
