import { expect, test } from "vitest";
import { dealtFleet, sink } from "../../bench/duel.ts";
import { luckUnder } from "../../bench/luck.ts";
import { assertLegalFleet, shipAt } from "../../src/game/board/ship.ts";
import { allSquares, formatSquare } from "../../src/game/board/square.ts";
import { mean } from "../../src/game/numbers.ts";
import { refusalFrom } from "../../src/game/refusal.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { Placements } from "../../src/odds/placements.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { layoutsFor } from "../../src/players/lattices.ts";
import { meanLongest } from "../../src/players/learning/hiding-record.ts";
import { isTooLargeToWeigh } from "../../src/players/rough-shot.ts";
import { smallRules } from "../support/rules.ts";

test.each([
  [2, false, 2],
  [5, false, 5],
  [1, true, 5],
  [3, true, 10],
])("ships of %i, felt from beside: %s, are all found by one square in %i", (size, close, offsets) => {
  const rules = smallRules({ rows: 12, columns: 12, fleet: [size], close });
  const placements = Placements.of(rules);
  const { count, layouts } = layoutsFor(size, rules);
  expect(count).toBe(offsets * layouts.length);
  for (const placement of placements.all) {
    if (placements.zoneOf(placement, "sides").length < 3 * size + 2) continue;
    const reach = placements.zoneOf(placement, close ? "sides" : "none");
    expect(new Set(layouts.flatMap((layout) => reach.map((cell) => layout[cell]))).size).toBe(count);
  }
});

test("the longest of some searches has the textbook mean", () => {
  expect([[], [0], [6], [6, 6], [3, 6]].map(meanLongest)).toEqual(
    [0, 0, 3, 4, 3.25].map((value) => expect.closeTo(value)),
  );
});

test.each([{}, { close: true }, { gap: "sides" }])(
  "luck averages exactly 0 over all fleets, with %o",
  (changes) => {
    const rules = smallRules({ rows: 3, columns: 4, fleet: [2, 1], ...changes });
    const shipsOf = (size, directions) =>
      allSquares(rules).flatMap((square) => directions.map((way) => shipAt(size, square, way)));
    const lucks = shipsOf(2, ["horizontal", "vertical"])
      .flatMap((destroyer) => shipsOf(1, ["horizontal"]).map((submarine) => [destroyer, submarine]))
      .filter((ships) => !refusalFrom(() => assertLegalFleet(ships, rules)))
      .map((ships) =>
        luckUnder(rules)(
          sink(builtIn("hunt"), rules, ships, 1).map(({ square }) => square),
          ships,
        ),
      );
    expect(Math.max(...lucks)).toBeGreaterThan(1);
    expect(mean(lucks)).toBeCloseTo(0, 9);
  },
);

test("under close the expert needs fewer shots than density", () => {
  const rules = PRESETS.close;
  const shotsOf = (name) =>
    mean(
      [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
        const ships = dealtFleet(rules, seed);
        const shots = sink(builtIn(name), rules, ships, seed).map(({ square }) => square);
        return shots.length + luckUnder(rules)(shots, ships);
      }),
    );
  expect(shotsOf("expert")).toBeLessThan(shotsOf("density") - 1);
});

test("submarines do not keep the expert from searching on a lattice", () => {
  const rules = smallRules({ rows: 8, columns: 8, fleet: [2, 1, 1] });
  const expert = builtIn("expert");
  expert.sit("p1", 1);
  expert.see({ type: "game.started", rules, players: { p1: expert.seat, p2: expert.seat } });
  const colours = Array.from({ length: 20 }, () => {
    const { square } = expert.aim();
    expert.see({ type: "shot.fired", player: "p1", square });
    expert.see({ type: "shot.answered", player: "p2", square, result: "miss" });
    const { row, column } = allSquares(rules).find((each) => formatSquare(each) === square);
    return (row + column) % 2;
  });
  expect(new Set(colours).size).toBe(1);
});

test("with too many placements to weigh, it still finishes each ship that it hits", () => {
  const rules = smallRules({ rows: 50, columns: 50, fleet: [30, 26, 22] });
  expect(isTooLargeToWeigh(rules)).toBe(true);
  expect(sink(builtIn("expert"), rules, dealtFleet(rules, 1), 1).length).toBeLessThan(300);
});

test("where a gap makes submarines findable, the expert opens on the likeliest square as density does", () => {
  const opening = (name) =>
    sink(builtIn(name), PRESETS.russian, dealtFleet(PRESETS.russian, 1), 1).slice(0, 3);
  expect(opening("expert")).toEqual(opening("density"));
});
