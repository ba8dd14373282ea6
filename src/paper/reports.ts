/** What a person says happened, before it is checked against the rules. */
import type { Direction, Result, Rules, SquareName } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { STRUCK, type Token, tokensIn } from "./tokens.ts";

/** Whatever was left unsaid is absent. */
export interface Report {
  square?: SquareName;
  /** It was one of these. */
  results?: readonly Result[];
  size?: number;
  /** Squares of the sunk ship. Two or more include its ends. */
  shipSquares?: SquareName[];
  direction?: Direction;
  cleared?: SquareName[];
}

export type SquareReport = Report & { readonly square: SquareName };

/** Several squares in a row, or several answers. In a line the two kinds alternate. */
type Run = { readonly squares: SquareName[] } | { readonly reports: Report[] };

const LONGEST_LINE = 2000;

/** The shots of one line: `E5 miss`, `miss E5`, `A1 hit, B2 miss`, `A1 B2 miss`, a bare square or bare answers. */
export function reportsIn(text: string, rules: Rules): Report[] {
  if (text.length > LONGEST_LINE) throw unclear("this line is too long: put each shot on a line of its own");
  const tokens = tokensIn(text, rules);
  // A list's own numbers come before its squares.
  while (tokens[0]?.kind === "number" && tokens.some(({ kind }) => kind === "square")) tokens.shift();
  return paired(runsOf(tokens));
}

function runsOf(tokens: readonly Token[]): Run[] {
  const runs: Run[] = [];
  const answersFirst = tokens[0]?.kind !== "square";
  const lastResult = tokens.findLastIndex(({ kind }) => kind === "result");
  let report: Report | undefined;
  const begin = (): Report => {
    const last = runs.at(-1);
    report = {};
    if (last && "reports" in last) last.reports.push(report);
    else runs.push({ reports: [report] });
    return report;
  };

  for (const [at, token] of tokens.entries()) {
    const [before, next] = [tokens[at - 1]?.kind, tokens[at + 1]?.kind];
    const last = runs.at(-1);
    const opensShot = next === "result" && !answersFirst;
    if (token.kind === "square") {
      const isOfWreck = next === "direction" || (!answersFirst && at > lastResult);
      if (report?.cleared && before !== "none" && !opensShot) report.cleared.push(token.square);
      else if (report?.results?.[0] === "sunk" && isOfWreck)
        report.shipSquares = [...(report.shipSquares ?? []), token.square];
      else if (last && "squares" in last) last.squares.push(token.square);
      else runs.push({ squares: [token.square] });
    } else if (token.kind === "result") {
      const subject = runs.at(-2);
      const isOneShot = before === "and" || (subject && "squares" in subject && subject.squares.length === 1);
      const hitAndSunk = isOneShot && report?.results?.[0] === "hit" && token.results[0] === "sunk";
      const goesOn = last && "reports" in last && (hitAndSunk || !report?.results);
      (report && goesOn ? report : begin()).results = token.results;
    } else if (token.kind !== "and") {
      const current =
        report && last && ("reports" in last || (answersFirst && next !== "result")) ? report : begin();
      addDetail(current, token);
    }
    if (!answersFirst && "squares" in (runs.at(-1) ?? {})) report = undefined;
  }
  return runs;
}

function addDetail(report: Report, token: Token): void {
  if (token.kind === "number" || token.kind === "ship") {
    if ((report.size ?? token.size) !== token.size)
      throw unclear(`one ship cannot be of both ${report.size} and ${token.size}: give its size or its name`);
    report.size = token.size;
  } else if (token.kind === "ends") report.shipSquares = token.squares;
  else if (token.kind === "direction") report.direction = token.direction;
  else report.cleared ??= [];
}

function paired(runs: readonly Run[]): Report[] {
  const all: Report[] = [];
  for (let at = 0; at < runs.length; at += 2) {
    const pair = runs.slice(at, at + 2);
    const squares = pair.flatMap((run) => ("squares" in run ? run.squares : []));
    const reports = pair.flatMap((run) => ("reports" in run ? run.reports : []));
    if (runs.length === 1 && squares.length === 0) all.push(...reports);
    else if (squares.length === 0 || (reports.length > 1 && reports.length !== squares.length))
      throw unclear('the squares and the answers do not pair up: write as in "A1 miss, B2 hit"');
    else all.push(...squares.map((square, index) => ({ ...(reports[index] ?? reports[0]), square })));
  }
  all.forEach(assertConsistent);
  return all;
}

function assertConsistent({ results = STRUCK, size, shipSquares, direction, cleared }: Report): void {
  if ((shipSquares || direction) && !results.includes("sunk"))
    throw unclear("only a sinking tells where a ship lay: give each shot its own square and answer");
  if ((size !== undefined || cleared?.length) && !STRUCK.includes(results[0]))
    throw unclear(`"${results[0]}" strikes no ship, so nothing may follow it`);
}

/** Whether it names a square and no more. */
export function namesOnlySquare({ square, ...told }: Report): boolean {
  return Object.keys(told).length === 0;
}

function unclear(message: string): Refusal {
  return new Refusal("bad-answer", message);
}
