import { expect, test } from "vitest";
import { oddsOf, reviewOf } from "../../src/index.ts";
import { given, onPaper } from "../support/log-builder.ts";

const undo = (square) => ({ type: "shot.undone", player: "p1", square });

test("shots that are taken back leave the side, the odds and the review as if never fired", () => {
  const slipped = onPaper().shoot("C1 C2 D5").undo().undo().shoot("A1").turn();
  const clean = onPaper().shoot("C1 A1").turn();
  expect(slipped.state.sides).toEqual(clean.state.sides);
  expect(oddsOf(slipped.events, "p1")).toEqual(oddsOf(clean.events, "p1"));
  expect(reviewOf(slipped.events).shots.map(({ square, chance }) => [square, chance])).toEqual(
    reviewOf(clean.events).shots.map(({ square, chance }) => [square, chance]),
  );
});

test.each([
  ["out-of-order", "against a fleet that is in the log", given({ turns: "solo" }).shoot("A1")],
  ["out-of-order", "against a commitment", onPaper({ committed: ["p2"] }).shoot("A1")],
  ["out-of-order", "with none left", onPaper().shoot("A1").undo()],
  ["bad-answer", "that is not the latest", onPaper().shoot("A1 A2")],
])("%s: a shot cannot be taken back %s", (code, _, game) => {
  expect(game.turn().offer(undo("A1")).code).toBe(code);
});
