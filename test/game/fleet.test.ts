import { expect, test } from "vitest";
import { assertLegalFleet, shipName } from "../../src/game/board/ship.ts";
import { refusalFrom } from "../../src/game/refusal.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { fleet, smallRules } from "../support/rules.ts";

test.each([
  // layout, ships, then the refusal under the gaps none, sides and all
  ["apart", "A1-A3 C1-C2", undefined, undefined, undefined],
  ["given smallest first", "C5-D5 A1-A3", undefined, undefined, undefined],
  ["corner to corner", "A1-A3 B4-B5", undefined, undefined, "ships-touch"],
  ["side by side", "A1-A3 B1-B2", undefined, "ships-touch", "ships-touch"],
  ["end to end", "A1-A3 A4-A5", undefined, "ships-touch", "ships-touch"],
  ["in a T", "A1-A3 B2-C2", undefined, "ships-touch", "ships-touch"],
  ["crossing", "B1-B3 A2-B2", "ships-overlap", "ships-overlap", "ships-overlap"],
  ["over the right edge", "A4-A6 C1-C2", "off-board", "off-board", "off-board"],
  ["over the bottom edge", "A1-A3 D1-E1", "off-board", "off-board", "off-board"],
  ["one too few", "A1-A3", "wrong-fleet", "wrong-fleet", "wrong-fleet"],
  ["of the wrong sizes", "A1-A4 C1", "wrong-fleet", "wrong-fleet", "wrong-fleet"],
])("ships %s (%s)", (_, ships, ...codes) => {
  const refusals = ["none", "sides", "all"].map((gap) =>
    refusalFrom(() => assertLegalFleet(fleet(ships), smallRules({ gap }))),
  );
  expect(refusals.map((refusal) => refusal?.code)).toEqual(codes);
});

test("ships are named by size", () => {
  expect([5, 4, 3, 2, 1].map(shipName)).toEqual([
    "aircraft carrier",
    "battleship",
    "cruiser",
    "destroyer",
    "submarine",
  ]);
});

test.each([
  ["classic", 10, [5, 4, 3, 2, 2, 1, 1], "none", false, "size", "alternate"],
  ["close", 20, [3, 3, 3, 3, 3], "none", true, "position", "alternate"],
  ["hasbro", 10, [5, 4, 3, 3, 2], "none", false, "size", "alternate"],
  ["russian", 10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], "all", false, "position", "again"],
])("the preset %s", (name, size, fleet, gap, close, announce, turns) => {
  expect(PRESETS[name]).toEqual({ name, rows: size, columns: size, fleet, gap, close, announce, turns });
});
