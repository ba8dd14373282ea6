/** Turns reports into answers. If several answers fit a report, it asks which. If none does, it refuses. */

import { besideOf, formatSquare, squareOf } from "../game/board/square.ts";
import type { Answer, Rules, SquareName } from "../game/events.ts";
import { Refusal, unlessRefused } from "../game/refusal.ts";
import { answerInWords, choiceInWords } from "./answer-words.ts";
import { type Position, positionAfter } from "./position.ts";
import { possibleAnswers } from "./possible.ts";
import { namesOnlySquare, type SquareReport } from "./reports.ts";
import { whyImpossible } from "./why-impossible.ts";

export interface PaperQuestion {
  readonly square: SquareName;
  /** The replies that can be typed to answer the question. */
  readonly choices: readonly string[];
}

/** All of a line's answers in the order to log them, or the first question about them. */
export function settle(
  before: Position,
  reports: readonly SquareReport[],
  isSalvo: boolean,
): Answer[] | PaperQuestion {
  const squares = reports.map(({ square }) => square);
  const twice = squares.find((square, index) => squares.indexOf(square) < index);
  if (twice) throw new Refusal("already-shot", `${twice} is on this line twice`);
  const earlier = before.answers.find(({ square }) => squares.includes(square));
  if (earlier)
    throw new Refusal(
      "already-shot",
      `${earlier.square} has its answer already, "${answerInWords(earlier)}": undo takes back a slip`,
    );
  if (!isSalvo) return settleInOrder(before, reports);
  const place = (report: SquareReport): number => placeInSalvo(report, reports, before.rules);
  const sorted = reports.toSorted((a, b) => place(a) - place(b));
  // A list of cleared marks is true only in the order of firing, so the typed order gets a try too.
  try {
    return settleInOrder(before, sorted);
  } catch (error) {
    const asTyped = unlessRefused(() => settleInOrder(before, reports));
    if (asTyped) return asTyped;
    throw error;
  }
}

function settleInOrder(before: Position, reports: readonly SquareReport[]): Answer[] | PaperQuestion {
  let position = before;
  for (const report of reports) {
    const answers = possibleAnswers(position, report);
    if (answers.length === 0) throw new Refusal("impossible", whyImpossible(position, report));
    // A bare square is asked about even with one answer left, so that pointing at it logs nothing.
    if (answers.length > 1 || namesOnlySquare(report))
      return { square: report.square, choices: answers.map((answer) => choiceInWords(position, answer)) };
    position = positionAfter(position, answers[0]);
  }
  return position.answers.slice(before.answers.length);
}

/** Whether a sinking lacks only hits, which a later line of its salvo may bring. */
export function waitsForHits(
  position: Position,
  report: SquareReport,
  line: readonly SquareReport[],
): boolean {
  const { square, results, size } = report;
  if (results?.[0] !== "sunk" || position.answers.some((answer) => answer.square === square)) return false;
  const hits = line.filter((other) => other.results?.[0] === "hit");
  return (
    !unlessRefused(() => settle(position, [...hits, report], true)) &&
    possibleAnswers(position, { square, results: ["hit"], size }).length > 0
  );
}

/** An order that is true whichever way a salvo was fired: a ship sinks after its hits, and water stops being close after both. */
function placeInSalvo(
  { square, results }: SquareReport,
  salvo: readonly SquareReport[],
  rules: Rules,
): number {
  const [result] = results ?? [];
  if (result !== "miss") return result === "close" ? -1 : result === "sunk" ? 1 : 0;
  const beside = besideOf(squareOf(square), rules).map(formatSquare);
  return rules.close && salvo.some((other) => beside.includes(other.square) && other.results?.[0] !== "miss")
    ? 2
    : 0;
}
