import { expect, test } from "vitest";
import { squaresIn, wordIn } from "../../src/app/play/orders.ts";
import { parseShip } from "../../src/app/play/typed-ship.ts";
import { formatSquare } from "../../src/game/board/square.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { fleet } from "../support/rules.ts";

const board = PRESETS.classic;

test.each([
  ["Ｂ４", "B4"],
  ["C.3", "C3"],
  ["C:3", "C3"],
  ["J10.", "J10"],
  ["(C,3)", "C3"],
  ["fire b4", "B4"],
  ["Shoot at 4b", "B4"],
  ["a1 b2 c3", "A1 B2 C3"],
  ["a1, b2; c10", "A1 B2 C10"],
  ["a 1 b 2", "A1 B2"],
  ["1a 2b", "A1 B2"],
  ["(A,1) (B,2)", "A1 B2"],
  ["fire ａ１　ｂ２", "A1 B2"],
  ["(A, 1), (B, 2)", "A1 B2"],
  ["a-1 b/2", "A1 B2"],
  ["a—1, b – 2;c;3", "A1 B2 C3"],
  ["a,1,b,2", "A1 B2"],
  ["1-a 2’b", "A1 B2"],
  ["1a,2b", "A1 B2"],
])("%s is a shot at %s", (typed, squares) => {
  expect(squaresIn(typed, board).map(formatSquare).join(" ")).toBe(squares);
});

test.each([
  ["а5", 'the letter а in "а5" is Cyrillic'],
  ["fire В5", "is Cyrillic"],
  ["a1 с2", "is Cyrillic"],
  ["Β5", "is Greek"],
  ["a1 k2", "there is no row K"],
  ["a1 b", "is not a square"],
  ["3 4", "is not a square"],
])("%s is refused with its cause", (typed, cause) => {
  expect(() => squaresIn(typed, board)).toThrow(cause);
});

test.each(["exit", " EXIT ", "ｑ"])("%s quits", (typed) => {
  expect(wordIn(typed)).toBe("quit");
});

test.each([
  ["F3 F7", "F3-F7"],
  ["F7 F3", "F3-F7"],
  ["A1-A5", "A1-A5"],
  ["a1 to e1", "A1-E1"],
  ["(A,1) (A,3)", "A1-A3"],
  ["1a 5a", "A1-A5"],
  ["b2 down", "B2-F2"],
  ["b 2, across", "B2-B6"],
  ["b2h", "B2-B6"],
  ["2b v", "B2-F2"],
  ["A1—A5", "A1-A5"],
  ["a-1-a-5", "A1-A5"],
  ["a–1 to a–5", "A1-A5"],
  ["1-a 5-a", "A1-A5"],
  ["1h-5h", "H1-H5"],
  ["b—2 down", "B2-F2"],
])("%s is a ship on %s", (typed, ends) => {
  expect([parseShip(typed, 5, board)]).toEqual(fleet(ends));
});

test.each(["7h", "7,h", "7-h"])("%s is a submarine on H7", (typed) => {
  expect(parseShip(typed, 1, board).square).toBe("H7");
});

test.each([
  ["a1 b2", "share no row or column"],
  ["a1", "give both ends"],
  ["a1-a11", "columns run from 1 to 10"],
  ["а1 down", "is Cyrillic"],
])("the ship %s is refused with its cause", (typed, cause) => {
  expect(() => parseShip(typed, 5, board)).toThrow(cause);
});
