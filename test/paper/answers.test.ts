import { expect, test } from "vitest";
import { answerShot, oceanOf } from "../../src/game/board/ocean.ts";
import { assertLegalShip, shipAt, squaresOf } from "../../src/game/board/ship.ts";
import { allSquares, formatSquare } from "../../src/game/board/square.ts";
import { isStruck, tileAt } from "../../src/game/board/tiles.ts";
import { randomFor } from "../../src/game/random-source.ts";
import { Refusal, refusalFrom } from "../../src/game/refusal.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { readAnswerFile } from "../../src/paper/answer-file.ts";
import { answerInWords, choiceInWords } from "../../src/paper/answer-words.ts";
import { openingPosition, positionAfter } from "../../src/paper/position.ts";
import { possibleAnswers } from "../../src/paper/possible.ts";
import { reportsIn } from "../../src/paper/reports.ts";
import { smallRules } from "../support/rules.ts";

const { classic, hasbro, russian, close } = PRESETS;

/** The answers that a text comes to, or its fault. */
function read(text, rules = classic) {
  try {
    const { answers } = readAnswerFile("f", text, rules).positions.at(-1);
    return answers.map((answer) => `${answer.square} ${answerInWords(answer)}`).join(", ");
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

test.each([
  "E5 miss\nC3 hit\nC4 sunk 2",
  "e5 m\r\nc3 h\r\nc4 s 2\r\n",
  "e 5 water\rC,3 HIT!\r4c: hit and sunk (destroyer)",
  "miss E5\nhit at C3\nyou sank my destroyer at C4",
  "E5 miss, C3 hit, C4 sunk 2",
  "5e miss 3c hit 4c s2",
  "E-5 miss\nC—3 - hit\nC - 4 sunk C-3-C-4",
  "5-e miss\n3’c hit\n4ーc sunk 3-c-4-c",
  "E5 C3 C4 miss hit sunk 2",
  "Ｅ５ miss\nc3hit\nC4 sunk a 2",
  "1. E5 - miss\n2) C3 -> hit\n#3 C4 = sunk C3-C4",
  "Turn 1: E5 miss\nTurn 2: C3 hit\nTurn 3: C4 sunk at C3 across",
  "# Sunday\n\n- E5 miss  # a pity\n* C3 hit // A1 hit\n• C4 destroyer sunk\n---\n---\n",
  "Game against Bob\nE5 o\nC3 x\nC4 sunk C3 C4",
  'sep=,\n"#",square,result,size,notes\n1,E5,miss,,"hit, I thought"\n2,C3,hit,,\n3,C4,sunk,2,at last\n,,,,',
  "Row\tColumn\tResult\tShip\nE\t5\tMiss\nC\t3\tHit\nC\t4\tSunk\tDestroyer",
  "size;result;square;turn\nNaN;miss;E5;#REF!\n;hit;C3;2\n2.0;sunk;C4;3",
  "| Shot | Answer |\n|---|---|\n| E5 | miss |\n| C3 | hit |\n| C4 | sunk 2 |",
  "E5 hit\n- undo\nE5 miss\nA1 miss\nA2 miss\nundo 2\nC3 hit\nC4 sunk 2\nquit\nA1 miss",
])("the same three shots are read from %j", (text) => {
  expect(read(text)).toBe("E5 miss, C3 hit, C4 sunk destroyer");
});

test.each([
  ["a size that has one possibility", "A1 sunk", classic, "A1 sunk submarine"],
  ["a position", "A1 hit\nA2 sunk", russian, "A1 hit, A2 sunk destroyer A1-A2"],
  ["Hasbro's submarine", "A1 A2 hit\nA3 sunk submarine", hasbro, "A1 hit, A2 hit, A3 sunk cruiser"],
  ["a hit's size", "C3 hit 3", { ...classic, announce: "hit" }, "C3 hit cruiser"],
  ["no more than the rules log", "A1 hit 2\nA2 sunk 2", { ...classic, announce: "sunk" }, "A1 hit, A2 sunk"],
  ["a salvo in any order", "A2 sunk 2, A1 hit", { ...classic, turns: "salvo" }, "A1 hit, A2 sunk destroyer"],
  [
    "a salvo that is true only as typed",
    "A1 sunk 1, B1 close, C1 hit cleared B1",
    { ...classic, close: true, turns: "salvo" },
    "A1 sunk submarine, B1 close, C1 hit cleared B1",
  ],
  [
    "water that is clear of the salvo's hits, before a sinking that may win",
    "A1 hit\nA2 sunk, B2 miss, E5 miss",
    { ...classic, fleet: [2], close: true, turns: "salvo", shots: 3 },
    "A1 hit, E5 miss, A2 sunk destroyer, B2 miss",
  ],
  ["a cleared mark", "A1 close\nA2 hit clears a1", close, "A1 close, A2 hit cleared A1"],
])("an answer is completed: %s", (_, text, rules, answers) => {
  expect(read(text, rules)).toBe(answers);
});

test.each([
  [
    "A1 sunk\nB2 hit",
    russian,
    'f:2: B2 cannot be that: it touches the wreck at A1, which these rules forbid. It could be "miss",',
  ],
  ["A1 hit\nB2 hit", russian, "touches a corner of the hit at A1"],
  ["A1 sunk\nC1 sunk\nE1 sunk 1", classic, "no submarine is afloat"],
  ["A1 hit\nA2 sunk 3", classic, "there is no line of 3 hits"],
  ["A1 hit\nA2 sunk 3", { ...classic, announce: "sunk" }, "there is no line of 3 hits"],
  ["A1 sunk", hasbro, "no line of hits through it is as long as a ship"],
  ["A1 sunk 7", classic, "the fleet has no ship of 7"],
  ["A1 hit\nB1 miss\nA2 miss", classic, "every fleet that fits the answers has a ship there"],
  ["A1 hit\nA2 hit", smallRules({ fleet: [2] }), "a hit there would sink a ship"],
  ["A2 miss\nB1 miss\nA1 hit", hasbro, "has room for a ship there"],
  ["A1 close", classic, 'these rules have no "close"'],
  ["A1 miss\nA2 hit", close, "A1 beside it is water that is not close"],
  ["A1 miss\n\na1 hit", classic, 'f:3: A1 has its answer already, "miss"'],
  ["A1 hit\nA2 sunk", classic, 'A2 could be "sunk submarine" or "sunk destroyer": write which'],
  ["A1 X", classic, 'A1 could be "hit" or "sunk submarine"'],
  ["A1-A3 hit", classic, "f:1: only a sinking tells where a ship lay"],
  ["miss, C3 hit", classic, "do not pair up"],
  ["#REF!,E5,miss", classic, 'f:1: "REF" is not'],
  ["K1 miss", classic, "there is no row K"],
  ["E5 mis", classic, 'f:1: "mis" is not a square or an answer'],
  ["E5", classic, "E5 has no answer"],
  ["miss", classic, "names no square"],
  ["undo", classic, "no shot to take back"],
  ["Dear Bob", classic, 'f:1: "Dear" is not'],
  [
    "Mine\n  1 2 3\nA . x .\nB . . O",
    classic,
    "f:2: this looks like a drawn grid, but the odds need the shots in order",
  ],
  ["..x..\n.O...\n.....", classic, "drawn grid"],
  ["PK\0\0", classic, "neither a log nor text"],
])("%j is refused with its cause", (text, rules, cause) => {
  expect(read(text, rules)).toContain(cause);
});

function everyFleet(rules, placed = []) {
  if (placed.length === rules.fleet.length) return [placed];
  return allSquares(rules)
    .flatMap((square) =>
      ["horizontal", "vertical"].map((way) => shipAt(rules.fleet[placed.length], square, way)),
    )
    .filter((ship) => !refusalFrom(() => assertLegalShip(ship, placed, rules)))
    .flatMap((ship) => everyFleet(rules, [...placed, ship]));
}

function trueAnswer(ships, { radar, rules }, square) {
  const ocean = oceanOf(ships, rules);
  for (const ship of ocean.ships)
    ship.hits = squaresOf(ship).filter((part) => isStruck(tileAt(radar, part))).length;
  return answerShot(ocean, radar, square, rules);
}

test.each([
  { announce: "sunk" },
  { announce: "size", gap: "sides" },
  { announce: "position", close: true },
  { announce: "hit", close: true },
])(
  "under %j the answers on offer are those of the fleets that fit, and each can be typed back",
  (changes) => {
    const rules = smallRules({ rows: 3, columns: 4, fleet: [3, 2, 1], ...changes });
    const all = everyFleet(rules);
    for (let seed = 0; seed < 4; seed++) {
      const random = randomFor(seed);
      const pick = (items) => items[Math.floor(random.fraction() * items.length)];
      let [fleets, position, squares] = [all, openingPosition(rules), allSquares(rules).map(formatSquare)];
      while (squares.length > 0) {
        const square = pick(squares);
        const truths = fleets.map((ships) => answerInWords(trueAnswer(ships, position, square)));
        const offered = possibleAnswers(position, { square });
        expect(new Set(offered.map(answerInWords))).toEqual(new Set(truths));
        for (const answer of offered) {
          const [report] = reportsIn(choiceInWords(position, answer), rules);
          expect(possibleAnswers(position, { ...report, square })).toEqual([answer]);
        }
        const given = pick(offered);
        fleets = fleets.filter((_, index) => truths[index] === answerInWords(given));
        [position, squares] = [positionAfter(position, given), squares.filter((other) => other !== square)];
      }
    }
  },
);
