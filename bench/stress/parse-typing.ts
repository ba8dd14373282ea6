import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { pick, type RandomSource } from "../../src/core/random-source.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { PRESETS } from "../../src/core/rules.ts";
import { formatRow, formatSquare, isOnBoard, parseSquare } from "../../src/core/square.ts";
import { formatBreakpoint, matches, parseBreakpoint } from "../../src/replay/breakpoint.ts";
import { timelineOf } from "../../src/replay/timeline.ts";
import { anyLog } from "./corpus.ts";
import { mutateText } from "./mutate.ts";
import { refused } from "./refused.ts";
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
    const square = parseSquare(text, board);
    if (square instanceof Refusal) return refused(square);
    ok(isOnBoard(square, board));
    // The letters and the digits that were typed, picked out another way.
    const number = Number(text.replace(/\D/g, "")) || 10;
    equal(formatSquare(square), text.replace(/[^a-z]/gi, "").toUpperCase() + number);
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
    const breakpoint = parseBreakpoint(text, PRESETS.classic);
    if (breakpoint instanceof Refusal) return refused(breakpoint);
    equal(
      breakpoint.length,
      text.replace(/\s*(!=|[=<>~])\s*/g, "$1").match(/\S+/g)?.length,
      "none is dropped",
    );
    deepStrictEqual(parseBreakpoint(formatBreakpoint(breakpoint), PRESETS.classic), breakpoint);
    if (random.below(10) === 0)
      for (const moment of timelineOf(anyLog("all", random), "all"))
        matches(breakpoint, moment, () => undefined);
    return "accepted";
  },
};
