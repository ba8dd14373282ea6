import { expect, test } from "vitest";
import { given, started } from "../support/log-builder.ts";

const hidden = (scene = {}) => given({ hidden: ["p2"], turns: "solo", p2: "A1-A2", ...scene });
const forfeit = { type: "game.won", player: "p1", reason: "forfeit", cause: "impossible" };

test("the own map is open water until the fleet is placed, and null once it is hidden", () => {
  const game = started({ hidden: ["p2"] });
  expect(game.maps("p2").own).toEqual([".....", ".....", ".....", "....."]);
  expect(game.place("p2").maps("p2").own).toBeNull();
});

test("any answer of the right form is taken", () => {
  const game = hidden()
    .claim("A1", "miss")
    .claim("D4", "hit")
    .claim("D5", "sunk", { ship: { size: 2 } });
  expect(game.maps("p1").radar).toEqual(["O....", ".....", ".....", "...XX"]);
  expect(game.offer({ type: "game.won", player: "p1", reason: "fleet-sunk" })).toBeUndefined();
});

test.each([
  ["hit on as many squares as the fleet covers", () => hidden().claim("A1", "hit").claim("A2", "hit")],
  [
    "shot at on every square",
    () =>
      ["A1", "A2", "B1", "B2"].reduce(
        (game, square) => game.claim(square, "miss"),
        hidden({ rows: 2, columns: 2 }),
      ),
  ],
])("a defender who is %s without sinking forfeits", (_, scene) => {
  const game = scene();
  expect(game.offer({ type: "turn.started", player: "p1" })?.code).toBe("out-of-order");
  expect(game.offer({ type: "game.won", player: "p1", reason: "fleet-sunk" })?.code).toBe("false-win");
  expect(game.offer({ ...forfeit, player: "p2" })?.code).toBe("false-win");
  expect(game.add(forfeit).state).toMatchObject({ winner: "p1", reason: "forfeit" });
});

test.each([
  ["close, without the rule", {}, { result: "close" }],
  ["cleared, without the rule", {}, { result: "hit", cleared: ["A2"] }],
  ["cleared on a miss", { close: true }, { result: "miss", cleared: ["A2"] }],
  ["cleared far away", { close: true }, { result: "hit", cleared: ["D5"] }],
  ["a ship on a plain hit", {}, { result: "hit", ship: { size: 2 } }],
  ["less than is announced", {}, { result: "sunk" }],
  ["more than is announced", { announce: "sunk" }, { result: "sunk", ship: { size: 2 } }],
  ["a size that the fleet lacks", {}, { result: "sunk", ship: { size: 4 } }],
  [
    "a wreck elsewhere",
    { announce: "position" },
    { result: "sunk", ship: { size: 2, square: "C1", direction: "vertical" } },
  ],
])("an answer with %s has the wrong form", (_, rules, answer) => {
  const game = hidden(rules).fire("A1");
  expect(game.offer({ type: "shot.answered", player: "p2", square: "A1", ...answer })?.code).toBe(
    "bad-answer",
  );
});

test("a revealed fleet is drawn with its hits", () => {
  const game = hidden({ p2: "A1-A3 C1-C2", committed: ["p2"] })
    .shoot("C1 C2 A1 D5")
    .resign("p2")
    .reveal("p2");
  expect(game.maps("p2").own).toEqual(["x**..", ".....", "XX...", "....O"]);
});
