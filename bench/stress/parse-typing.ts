import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { answersFor, OWN, rulesAnswered } from "../../src/app/menus/rules-form.ts";
import { squaresIn } from "../../src/app/play/orders.ts";
import { parseShip } from "../../src/app/play/typed-ship.ts";
import { formatBreakpoint, matches, parseBreakpoint } from "../../src/debugger/breakpoint.ts";
import { timelineOf } from "../../src/debugger/timeline.ts";
import { assertFleetFits, randomFleet } from "../../src/game/board/placement.ts";
import { assertLegalShip, squaresOf } from "../../src/game/board/ship.ts";
import { formatRow, formatSquare, isOnBoard, parseSquare } from "../../src/game/board/square.ts";
import { pick, type RandomSource } from "../../src/game/random-source.ts";
import { Refusal, refusalFrom } from "../../src/game/refusal.ts";
import { differences, PRESETS } from "../../src/game/rules.ts";
import { parseRuleFile } from "../../src/log/rule-file.ts";
import { anyLog } from "./corpus.ts";
import { mutateText } from "./mutate.ts";
import { randomRules } from "./random-rules.ts";
import { outcomeOf, refused } from "./refused.ts";
import { given, type Trial } from "./trial.ts";

export const squares: Trial = {
  count: 100_000,
  run(random: RandomSource): string {
    const board = { rows: 2 + random.below(49), columns: pick([10, 2 + random.below(49)], random) };
    const meant = { row: random.below(board.rows), column: random.below(board.columns) };
    const parts = [formatRow(meant.row), pick(["", "0"], random) + (meant.column + 1)];
    const spelt = pick([parts, parts.toReversed()], random).join(pick(["", " ", ",", "/", " - "], random));
    const typed = given(pick([spelt, ` ${spelt.toLowerCase()} `], random));
    deepStrictEqual(parseSquare(typed, board), meant);

    const text = given(mutateText(typed, random));
    const square = outcomeOf(() => parseSquare(text, board));
    if (square instanceof Refusal) return refused(square);
    ok(isOnBoard(square, board));
    // The letters and the digits that were typed, picked out another way.
    const plain = text.normalize("NFKC");
    const number = Number(plain.replace(/\D/g, "")) || 10;
    equal(formatSquare(square), plain.replace(/[^a-z]/gi, "").toUpperCase() + number);
    return "accepted";
  },
};

/** A shot or a salvo on one line. */
export const orders: Trial = {
  count: 100_000,
  run(random: RandomSource): string {
    const board = { rows: 2 + random.below(49), columns: 2 + random.below(49) };
    const meant = Array.from({ length: 1 + random.below(5) }, () => ({
      row: random.below(board.rows),
      column: random.below(board.columns),
    }));
    const list = meant.map(formatSquare).join(pick([" ", ",", ", ", "; "], random));
    const typed = given(pick(["", "fire ", "Shoot at "], random) + pick([list, list.toLowerCase()], random));
    deepStrictEqual(squaresIn(typed, board), meant);

    const text = given(mutateText(typed, random));
    const read = outcomeOf(() => squaresIn(text, board));
    if (read instanceof Refusal) return refused(read);
    ok(read.every((square) => isOnBoard(square, board)));
    equal(read.length, text.normalize("NFKC").match(/\d+/g)?.length, "none is dropped");
    return "accepted";
  },
};

/** Where a ship goes, by its ends or by its head and direction. */
export const ships: Trial = {
  count: 30_000,
  run(random: RandomSource): string {
    const rules = pick(Object.values(PRESETS), random);
    const meant = pick(randomFleet(rules, random), random);
    const parts = squaresOf(meant).map(formatSquare);
    const ends = [parts[0], parts[parts.length - 1]];
    const way = meant.direction === "vertical" ? ["v", " down", ", vertically"] : ["h", " across", " right"];
    const byEnds = pick([ends, ends.toReversed()], random).join(pick(["-", " ", " to ", ".."], random));
    const typed = given(pick([byEnds, byEnds.toLowerCase(), meant.square + pick(way, random)], random));
    deepStrictEqual(squaresOf(parseShip(typed, meant.size, rules)), squaresOf(meant));

    const ship = outcomeOf(() => parseShip(given(mutateText(typed, random)), meant.size, rules));
    if (ship instanceof Refusal) return refused(ship);
    const refusal = refusalFrom(() => assertLegalShip(ship, [], rules));
    if (refusal) return refused(refusal);
    ok(squaresOf(ship).every((square) => isOnBoard(square, rules)));
    return "accepted";
  },
};

/** The browser's form for rules of one's own, with one answer spoilt. */
export const ownRules: Trial = {
  count: 100_000,
  run(random: RandomSource): string {
    const meant = randomRules("small", random);
    const answers = { ...answersFor(meant), rules: OWN };
    given(JSON.stringify(answers));
    deepStrictEqual(differences(rulesAnswered(answers), meant), []);

    const [field, answer] = pick(Object.entries(answers), random);
    const spoilt = { ...answers, [field]: mutateText(answer, random) };
    given(JSON.stringify(spoilt));
    const refusal = refusalFrom(() => rulesAnswered(spoilt));
    if (refusal) return refused(refusal);
    const rules = rulesAnswered(spoilt);
    assertFleetFits(rules);
    deepStrictEqual(parseRuleFile(JSON.stringify(rules), "rules.json"), rules);
    return "accepted";
  },
};

const CONDITIONS = [
  ...["type=shot.fired", "phase != win", "player=P2", "square=a7", "result=sunk", "mark", "size>2"],
  ...["cleared=7,b", "reason=forfeit", "cause~time", "note ~ Why", "stderr", "ms > 1.5", "seq<10"],
];

export const breakpoints: Trial = {
  count: 100_000,
  run(random: RandomSource): string {
    const typed = Array.from({ length: 1 + random.below(3) }, () => pick(CONDITIONS, random)).join(" ");
    const text = given(mutateText(typed, random));
    const breakpoint = outcomeOf(() => parseBreakpoint(text, PRESETS.classic));
    if (breakpoint instanceof Refusal) return refused(breakpoint);
    equal(
      breakpoint.length,
      text.replace(/\s*(!=|[=<>~])\s*/g, "$1").match(/\S+/g)?.length,
      "none is dropped",
    );
    const written = formatBreakpoint(breakpoint);
    deepStrictEqual(formatBreakpoint(parseBreakpoint(written, PRESETS.classic)), written);
    if (random.below(10) === 0)
      for (const moment of timelineOf(anyLog("all", random), "all"))
        matches(breakpoint, moment, () => undefined);
    return "accepted";
  },
};
