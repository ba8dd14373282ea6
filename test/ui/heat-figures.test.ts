import { expect, test } from "vitest";
import { textOf } from "../../src/app/words/line.ts";
import { mapLines } from "../../src/ui/text/maps.ts";

const drawn = (chances, width) =>
  mapLines("Odds", { tiles: ["...."], heat: [chances] }, { rows: 1, columns: 4 }, width)
    .slice(1)
    .map((line) => line.map(textOf).join("").trimEnd());

test.each([
  [[0.67, 1, 1, 0.83], 80, ["    1   2   3   4", "A  67 100 100  83"]],
  [[0.67, 1, 1, 0.83], 14, ["   1  2  3  4", "A 67 !! !! 83"]],
  [[0.67, 0.999, 0.05, 0.83], 80, ["   1  2  3  4", "A 67 99  5 83"]],
])("the chances %j do not run together in %i columns", (chances, width, lines) => {
  expect(drawn(chances, width)).toEqual(lines);
});
