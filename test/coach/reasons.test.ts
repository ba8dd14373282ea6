import fc from "fast-check";
import { expect, test } from "vitest";
import { assessmentInWords } from "../../src/app/review/reason-words.ts";
import { assess } from "../../src/coach/grades.ts";
import { REASONS } from "../../src/coach/reasons.ts";
import { squaresOf, tooNear } from "../../src/game/board/ship.ts";
import { allSquares, formatSquare, squareOf } from "../../src/game/board/square.ts";
import { answersTo, isHit } from "../../src/game/events.ts";
import { sum } from "../../src/game/numbers.ts";
import { ordinal } from "../../src/game/text.ts";
import { asSolo } from "../../src/game/turns.ts";
import { seeds } from "../support/arbitraries.ts";
import { fleetsThatGive, tractableRules } from "../support/brute-force.ts";
import { given } from "../support/log-builder.ts";
import { playOut } from "../support/play-out.ts";

const apart = (one, other) =>
  ["row", "column"].map((axis) => Math.abs(squareOf(one)[axis] - squareOf(other)[axis]));
const isBeside = (one, other) => apart(one, other)[0] + apart(one, other)[1] === 1;

/** Whether what each reason says is true of every fleet that fits. A ship is the names of its squares. */
function claimsAbout({ square, best, proof: { squares, ways, lengths } }, fleets, answers, rules) {
  const hits = answers.filter(isHit).map((answer) => answer.square);
  const unhit = (ship) => ship.filter((part) => !hits.includes(part));
  const afloat = (ships) => ships.filter((ship) => unhit(ship).length > 0);
  const inEvery = (holds) => fleets.every((ships) => ships.some(holds));
  const placesOver = (...parts) =>
    new Set(
      fleets
        .flatMap(afloat)
        .filter((ship) => parts.every((part) => ship.includes(part)))
        .map(String),
    ).size;
  const [first, second] = squares;
  const isEmpty = placesOver(square) === 0;
  const hasShipBeside = (ship) => unhit(ship).some((part) => isBeside(part, first));
  return {
    "touches-wreck": () =>
      isEmpty &&
      inEvery((ship) => String(ship) === String(squares) && unhit(ship).length === 0) &&
      squares.some((part) => tooNear(...apart(part, square), rules.gap)),
    "touches-hit": () =>
      isEmpty && rules.gap === "all" && hits.includes(first) && String(apart(first, square)) === "1,1",
    "beside-water": () => isEmpty && isBeside(first, square) && !fleets.flat().some(hasShipBeside),
    "no-fit": () =>
      isEmpty &&
      (!lengths ||
        (lengths[0] < lengths[1] && fleets.flatMap(afloat).every((ship) => ship.length >= lengths[1]))),
    "off-line": () =>
      squares.every((part) => hits.includes(part)) &&
      isBeside(first, second) &&
      squares.some((part) => String(apart(part, square)) === "1,1") &&
      (isEmpty || squares.every((part) => apart(part, best).includes(0))),
    "wounded-left": () =>
      inEvery((ship) => unhit(ship).length > 0 && squares.some((part) => ship.includes(part))) &&
      !fleets
        .flatMap(afloat)
        .filter((ship) => squares.some((part) => ship.includes(part)))
        .flat()
        .some((part) => hits.includes(part) && isBeside(part, square)),
    "close-ignored": () =>
      inEvery(hasShipBeside) &&
      !isBeside(first, square) &&
      sum(apart(first, best)) < sum(apart(first, square)),
    "wrong-side": () =>
      !isEmpty &&
      (!hits.includes(first) || placesOver(first) > 0) &&
      isBeside(first, square) &&
      ways[0] < ways[1] &&
      placesOver(square, first) <= ways[0] &&
      placesOver(best, first) <= ways[1],
    cramped: () =>
      !isEmpty &&
      ways[0] < ways[1] &&
      [square, best].every((part, index) =>
        rules.fleet.length === 1 && hits.length === 0 && !rules.close
          ? placesOver(part) === ways[index]
          : placesOver(part) <= ways[index],
      ),
    unlikely: () => {
      const share = (part) => fleets.filter((ships) => ships.flat().includes(part)).length;
      return 2 * share(square) < share(best);
    },
  };
}

test("every marked square has a reason that brute force bears out, under every rule", async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(tractableRules, seeds, fc.nat(), async (rules, seed, cut) => {
      const all = answersTo((await playOut(asSolo(rules), "level-2", "random", seed)).events, "p1");
      const answers = all.slice(0, cut % all.length);
      const fleets = fleetsThatGive(answers, rules).map((ships) =>
        ships.map((ship) => squaresOf(ship).map(formatSquare)),
      );
      for (const square of allSquares(rules).map(formatSquare)) {
        if (answers.some((answer) => answer.square === square)) continue;
        const shot = assess(rules, answers, square);
        expect(shot.reason === null).toBe(shot.mark === null);
        if (!shot.reason) continue;
        seen.add(shot.reason);
        // A count of ways must make at least half of the difference in the odds.
        const [own, most] = shot.proof.ways ?? [0, 1];
        expect((own / most) ** 2, assessmentInWords(shot)).toBeLessThanOrEqual(
          shot.chance / shot.bestChance || 0,
        );
        expect(claimsAbout(shot, fleets, answers, rules)[shot.reason](), assessmentInWords(shot)).toBe(true);
      }
    }),
    { seed: 13, numRuns: 200 },
  );
  expect([...seen].sort()).toEqual(REASONS.toSorted());
});

test.each([
  [{ gap: "all" }, "E1 E2", "D3", "D3 touches the wreck at E1-E2, and these rules keep ships apart."],
  [{ gap: "all" }, "B3", "C4", "C4 is at a corner of the hit at B3, and ships never touch."],
  [{ close: true }, "E5", "E6", "E6 is beside E5, which had no unhit ship beside it."],
  [{}, "A5 B6", "A6", "No ship afloat fits at A6: the gap is 1 square long, and the smallest needs 2."],
  [{}, "B2 B3", "C3", "The hits at B2 and B3 make a line, and C3 is off it. B4 was better"],
  [{}, "B3 B2", "F6", "The ship hit at B3 was still afloat, and F6 is not next to it."],
  [{ close: true }, "C3", "F6", "The ? at C3 had a ship beside it, and F6 is further off."],
  [{}, "E1 B2 B3 B1", "F1", "The ship hit at B2 was still afloat, and F1 is not next to it."],
  [{}, "B2 C2", "A2", "The ship that B2 found fits over A2 in 1 way, and over B3 in 3."],
  [{}, "A4 C6 E6", "A6", "A6 is cramped: the ships afloat fit over it in 2 ways, and over"],
  [{}, "", "C3", "chance, as good as any."],
])("%j after %s, %s: %s", (rules, shots, square, words) => {
  const game = given({ rows: 6, columns: 6, p2: "B2-B5 E1-E2", turns: "solo", ...rules });
  if (shots) game.shoot(shots);
  expect(assessmentInWords(assess(game.state.rules, game.answers, square))).toContain(words);
});

test("ordinals", () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 23, 100, 112].map(ordinal).join(" ")).toBe(
    "1st 2nd 3rd 4th 11th 12th 13th 21st 23rd 100th 112th",
  );
});
