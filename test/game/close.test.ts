import { expect, test } from "vitest";
import { given } from "../support/log-builder.ts";

const hunting = (p2, close = true) => given({ p2, close, turns: "solo" });

test.each([
  ["north", "A2", "close"],
  ["south", "C3", "close"],
  ["west", "B1", "close"],
  ["east", "B4", "close"],
  ["at a corner", "A1", "miss"],
  ["two squares away", "B5", "miss"],
])("water %s of a ship (%s) is answered %s", (_, square, result) => {
  expect(hunting("B2-B3").shoot(square).answers).toEqual([{ square, result }]);
});

test("without the rule, water beside a ship is a miss", () => {
  expect(hunting("B2-B3", false).shoot("A2").answers).toEqual([{ square: "A2", result: "miss" }]);
});

test("a ship square that was hit makes nothing close", () => {
  expect(hunting("B2-B3").shoot("B2 A2").answers[1].result).toBe("miss");
});

test("the edge of the board does not wrap", () => {
  expect(hunting("B1-B2").shoot("A5").answers[0].result).toBe("miss");
});

test("close is a ? on the radar and an O on the defender's own map", () => {
  const game = hunting("B2-B3").shoot("A2");
  expect(game.maps("p1").radar).toEqual([".?...", ".....", ".....", "....."]);
  expect(game.maps("p2").own).toEqual([".O...", ".**..", ".....", "....."]);
});

test("a hit clears the ? marks that it alone explained", () => {
  const game = hunting("B2-B3").shoot("A2 B1 A3 B2");
  expect(game.answers[3].cleared.toSorted()).toEqual(["A2", "B1"]);
  expect(game.maps("p1").radar).toEqual([".O?..", "Ox...", ".....", "....."]);
});

test("a ? between two ships stays until both squares are hit", () => {
  const game = hunting("A1-A2 C1-C2").shoot("B1 A1");
  expect(game.answers[1]).toEqual({ square: "A1", result: "hit" });
  expect(game.maps("p1").radar[1]).toBe("?....");
  game.shoot("C1");
  expect(game.answers[2]).toEqual({ square: "C1", result: "hit", cleared: ["B1"] });
  expect(game.maps("p1").radar[1]).toBe("O....");
});

test("a sinking clears too", () => {
  expect(hunting("B2 D5").shoot("A2 B2").answers[1]).toEqual({
    square: "B2",
    result: "sunk",
    ship: { size: 1 },
    cleared: ["A2"],
  });
});

test("cleared may come in any order", () => {
  const game = hunting("B2-B3")
    .shoot("A2 B1")
    .claim("B2", "hit", { cleared: ["B1", "A2"] });
  expect(game.maps("p1").radar.slice(0, 2)).toEqual([".O...", "Ox..."]);
});

test("in a salvo, a square counts as hit only once it is answered", () => {
  const game = given({ p2: "B2-B3 D5", close: true, turns: "salvo" }).shoot("A2 B2");
  expect(game.answers).toEqual([
    { square: "A2", result: "close" },
    { square: "B2", result: "hit", cleared: ["A2"] },
  ]);
});
