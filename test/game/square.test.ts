import { expect, test } from "vitest";
import { allSquares, formatSquare, parseSquare, squareOf } from "../../src/game/board/square.ts";
import { refusalFrom } from "../../src/game/refusal.ts";

const board = (rows, columns) => ({ rows, columns });

test.each(["A7", "A 7", "a7", "A,7", "A/7", "a-7", "7a", "A07", "  a , 7\t", "7 A", "07-a"])(
  "%j is A7",
  (text) => {
    expect(parseSquare(text, board(10, 10))).toEqual({ row: 0, column: 6 });
  },
);

test.each([..."-‐‑–—−ー_.,;:/\\!?'’\"*#&+=·…。、・"])(
  "%s may stand between the letter and the number",
  (mark) => {
    for (const text of [`a${mark}7`, `A ${mark} 7`, `7${mark}a`])
      expect(parseSquare(text, board(10, 10))).toEqual({ row: 0, column: 6 });
  },
);

test.each([
  ["A1", 10, 0, 0],
  ["J10", 10, 9, 9],
  ["A 0", 10, 0, 9],
  ["0c", 10, 2, 9],
  ["q5", 20, 16, 4],
  ["Z1", 50, 25, 0],
  ["aa1", 50, 26, 0],
  ["AX50", 50, 49, 49],
])("%j on a board of %i is row %i, column %i", (text, size, row, column) => {
  expect(parseSquare(text, board(size, size))).toEqual({ row, column });
});

test.each([
  ["A0", 9, "off-board", "1 to 9"],
  ["A0", 20, "off-board", "1 to 20"],
  ["A11", 10, "off-board", "1 to 10"],
  [`A${"9".repeat(30)}`, 10, "off-board", "1 to 10"],
  ["K1", 10, "off-board", "A to J"],
  ["AY1", 50, "off-board", "A to AX"],
  ["", 10, "not-a-square", "A1 to J10"],
  ["A", 10, "not-a-square", "A1 to J10"],
  ["7", 10, "not-a-square", "A1 to J10"],
  ["A--7", 10, "not-a-square", "A1 to J10"],
  ["A1B", 10, "not-a-square", "A1 to J10"],
  ["A1.5", 10, "not-a-square", "A1 to J10"],
  ["A1 0", 10, "not-a-square", "A1 to J10"],
])("%j on a board of %i is refused as %s, with the range %s", (text, size, code, range) => {
  expect(refusalFrom(() => parseSquare(text, board(size, size)))).toMatchObject({
    code,
    message: expect.stringContaining(range),
  });
});

test("every square of the largest board reads back as it is written", () => {
  const squares = allSquares(board(50, 50));
  const names = squares.map(formatSquare);
  expect(names.map(squareOf)).toEqual(squares);
  expect(names.map((name) => parseSquare(name, board(50, 50)))).toEqual(squares);
});
