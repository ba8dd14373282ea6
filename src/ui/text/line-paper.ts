import type { PaperPresenter } from "../../app/paper/presenter.ts";
import {
  adviceInWords,
  enemyWaters,
  paperHelp,
  paperTitle,
  resultInWords,
  shipsLeftInWords,
} from "../../app/paper/words.ts";
import { reviewLines } from "../../app/review/review-lines.ts";
import { flowed, STYLE, tabulated } from "../../app/words/line.ts";
import { PERCENT_TITLE } from "../../app/words/odds-words.ts";
import { Grading } from "../../debugger/grading.ts";
import { Refusal } from "../../game/refusal.ts";
import { eitherOf } from "../../paper/answer-words.ts";
import { legend } from "../board.ts";
import { reviewWithProgress } from "./grading-progress.ts";
import { heatLines, mapLines } from "./maps.ts";
import { outputWidth, print } from "./output.ts";
import type { Prompt } from "./prompt.ts";

/** A game on paper as a dialogue. It keeps to quick odds unless asked, so a script gets the same advice every time. */
export async function paperByLine(game: PaperPresenter, prompt: Pick<Prompt, "ask">): Promise<void> {
  let oddsShown: Promise<void> | undefined;
  game.onNews = (news) => {
    if ("text" in news) print(news.text);
    else if (news.kind === "help") help(game);
    else oddsShown = game.refine().then(() => showAdvice(game));
  };
  print(game.setting.greeting ?? `Battleships, ${paperTitle(game.state.rules)}.`);
  if (!game.setting.greeting) help(game);
  for (let shown = ""; !game.hasLeft; ) {
    const now = `${game.state.seq} ${game.salvo.size}`;
    if (now !== shown) await (game.state.winner ? showEnd(game) : showAdvice(game));
    shown = now;
    const line = await prompt.ask(questionOf(game));
    await game.enter(line === null || (game.state.winner && line.trim() === "") ? "quit" : line);
    await oddsShown;
  }
}

function questionOf({ state, question, shots }: PaperPresenter): string {
  if (state.winner) return "Type replay to step through it, undo if the end was a slip, or quit:";
  if (question) return `Was ${question.square} ${eitherOf(question.choices)}?`;
  return shots.length > 0 ? `What happened (${shots.join(" ")})?` : "What happened?";
}

function help(game: PaperPresenter): void {
  const rows = [...paperHelp(game), ["odds", "the map again, with thorough odds"]];
  print(
    "Call your shots at the table, and type here what happened:",
    ...tabulated(rows.map(([typed, meaning]) => [[`  ${typed}`, STYLE.strong], meaning])),
    ...flowed(legend(game.state.rules.close), outputWidth()),
  );
}

function showAdvice(game: PaperPresenter): void {
  const { odds, position } = game;
  const [advice, reasons] = adviceInWords(game);
  if (!(odds instanceof Refusal))
    print("", ...heatLines(PERCENT_TITLE, position.radar, odds, position.rules), "");
  print(shipsLeftInWords(enemyWaters(game)), reasons, [[advice, STYLE.accent]]);
}

async function showEnd(game: PaperPresenter): Promise<void> {
  const { title, tiles } = enemyWaters(game);
  print("", ...mapLines(title, { tiles }, game.state.rules, outputWidth()), "", resultInWords(game));
  print(
    ...reviewLines(await reviewWithProgress(new Grading(game.events)), game.state.first, outputWidth()),
    "",
  );
}
