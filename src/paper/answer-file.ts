/** A text file of shots and their answers, as people save one. */

import type { Rules } from "../game/events.ts";
import { asRefusal, Refusal, unlessRefused } from "../game/refusal.ts";
import { formatFault } from "../log/parse.ts";
import { eitherOf } from "./answer-words.ts";
import { paperOrderIn } from "./orders.ts";
import { openingPosition, type Position, positionAfter } from "./position.ts";
import { namesOnlySquare, reportsIn, type SquareReport } from "./reports.ts";
import { firstSalvoSize } from "./salvo.ts";
import { settle } from "./settle.ts";
import { type ShotLine, shotLines } from "./shot-lines.ts";

export interface AnswerFile {
  /** After none of the shots that stand, after one, and so on. */
  readonly positions: readonly Position[];
  /** Lines that were taken for a title. */
  readonly skipped: readonly ShotLine[];
}

/** Whether a text is meant as a log, however damaged. */
export function looksLikeLog(text: string): boolean {
  return /^\s*(\{|\[\s*[{\]]|\[?\s*$)|"(seq|type)"\s*:/.test(text);
}

/** A refusal's message begins with `FILE:LINE:`. */
export function readAnswerFile(file: string, text: string, rules: Rules): AnswerFile {
  const lines = shotLines(file, text);
  const first = lines.findIndex((line) => !isTitle(line.text, rules));
  const skipped = lines.slice(0, Math.max(0, first));
  const positions = [openingPosition(rules)];
  let isSalvo = firstSalvoSize(rules) > 1;
  for (const { line, text } of lines.slice(skipped.length)) {
    const order = paperOrderIn(text.replace(/^[^\p{L}?]+(?=\p{L}{3})|[\s.,;!"|]+$/gu, ""));
    if (order?.type === "quit") break;
    try {
      if (order?.type === "shots") isSalvo = order.count > 1;
      else if (order?.type === "undo") takeBack(positions, order.count);
      else if (!order) addLine(positions, text, isSalvo);
    } catch (error) {
      const { code, message } = asRefusal(error);
      throw new Refusal(code, formatFault(file, { line, message }));
    }
  }
  return { positions, skipped };
}

/** Prose in which nothing looks like a square or an answer. */
function isTitle(text: string, rules: Rules): boolean {
  const words = text.normalize("NFKC").match(/[\p{L}\d]+/gu) ?? [];
  const isAnswer = (word: string): boolean =>
    word.length > 2 && !!unlessRefused(() => reportsIn(word, rules))?.some(({ results }) => results);
  const hasSquare = /(?<![\p{L}\d])(\p{L}\W{0,2}\d{1,2}|\d{1,2}\p{L})(?![\p{L}\d])/u.test(text);
  return !hasSquare && !words.some((word) => isAnswer(word) || paperOrderIn(`${word} 1`));
}

function takeBack(positions: Position[], shots: number): void {
  if (shots >= positions.length) throw new Refusal("out-of-order", "there is no shot to take back");
  positions.length -= shots;
}

function addLine(positions: Position[], text: string, isSalvo: boolean): void {
  const before = positions[positions.length - 1];
  const reports = reportsIn(text, before.rules);
  if (!reports.every((report): report is SquareReport => !!report.square))
    throw new Refusal("bad-answer", 'this line names no square: write as in "B2 miss"');
  const bare = reports.find(namesOnlySquare);
  if (bare)
    throw new Refusal("bad-answer", `${bare.square} has no answer: write as in "${bare.square} miss"`);
  const settled = settle(before, reports, isSalvo);
  if (!Array.isArray(settled))
    throw new Refusal("bad-answer", `${settled.square} could be ${eitherOf(settled.choices)}: write which`);
  for (const answer of settled) positions.push(positionAfter(positions[positions.length - 1], answer));
}
