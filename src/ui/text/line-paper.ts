import { enterLine, type PaperScreen, type PaperView } from "../../app/paper/paper-view.ts";
import { paperTitle } from "../../app/paper/words.ts";
import { reviewLines } from "../../app/review/review-lines.ts";
import { flowed, STYLE, tabulated } from "../../app/words/line.ts";
import { PERCENT_TITLE } from "../../app/words/odds-words.ts";
import { eitherOf } from "../../paper/answer-words.ts";
import { legend } from "../board.ts";
import { heatLines, mapLines } from "./maps.ts";
import { outputWidth, print } from "./output.ts";
import { type Progress, reviewProgress } from "./progress.ts";
import type { Prompt } from "./prompt.ts";

/** A game on paper as a dialogue. */
export function paperByLine(screen: PaperScreen, prompt: Prompt): void {
  const first = screen.view();
  let printed: Partial<Pick<PaperView, "notices"> & { position: string }> = {};
  let lastLine = "";
  let progress: Progress | undefined;
  let hasPrintedReview = false;
  print(first.greeting ?? `Battleships, ${paperTitle(first.position.rules)}.`);
  if (!first.greeting) printHelp(first);
  prompt.converse(screen, () => {
    const view = screen.view();
    const { notices, end } = view;
    const wantsOdds = lastLine === "hint" && !end;
    if (view.isBusy || (wantsOdds && view.isRefining)) return undefined;
    if (notices !== printed.notices) print(...notices.map(({ text }) => text));
    const position = `${view.position.answers.length} ${view.shots} ${!!end}`;
    if (wantsOdds || position !== printed.position) (end ? printEnd : printAdvice)(view);
    printed = { notices, position };
    if (end && !hasPrintedReview) {
      progress ??= reviewProgress();
      if (!end.review) return void progress.reach(Math.floor(100 * end.reviewed));
      progress.stop();
      hasPrintedReview = true;
      print(...reviewLines(end.review, end.you, outputWidth()), "");
    }
    lastLine = "";
    return {
      text: questionOf(view),
      answer(line) {
        lastLine = enterLine(screen, line === null || (end && line.trim() === "") ? "quit" : line);
        if (lastLine === "help") printHelp(view);
      },
    };
  });
}

function questionOf({ end, question, shots }: PaperView): string {
  if (end) return "Type replay to step through it, undo if the end was a slip, or quit:";
  if (question) return `Was ${question.square} ${eitherOf(question.choices)}?`;
  return shots.length > 0 ? `What happened (${shots.join(" ")})?` : "What happened?";
}

function printHelp({ help, position }: PaperView): void {
  const rows = [...help, ["odds", "the map again, with thorough odds"]];
  print(
    "Call your shots at the table, and type here what happened:",
    ...tabulated(rows.map(([typed, meaning]) => [[`  ${typed}`, STYLE.strong], meaning])),
    ...flowed(legend(position.rules.close), outputWidth()),
  );
}

function printAdvice({ odds, position, advice, reasons, shipsLeft }: PaperView): void {
  if (odds) print("", ...heatLines(PERCENT_TITLE, position.radar, odds, position.rules), "");
  print(shipsLeft, reasons, [[advice, STYLE.accent]]);
}

function printEnd({ waters: { title, tiles }, position, advice }: PaperView): void {
  print("", ...mapLines(title, { tiles }, position.rules, outputWidth()), "", advice);
}
