import { shipsLeftInWords } from "../../app/paper/words.ts";
import { type Exercise, enterSquare, type TrainingScreen } from "../../app/stats/training-view.ts";
import { flowed, wrapped } from "../../app/words/line.ts";
import { PERCENT_TITLE } from "../../app/words/odds-words.ts";
import { rangeOf } from "../../game/board/square.ts";
import { legend } from "../board.ts";
import { mapLines } from "./maps.ts";
import { outputWidth, print } from "./output.ts";
import type { Prompt } from "./prompt.ts";

/** Training as a dialogue. The next position follows each answer at once. */
export function trainByLine(screen: TrainingScreen, prompt: Prompt): void {
  let printed: string | undefined;
  screen.signal.addEventListener("abort", () => print(`${screen.view().score}.`));
  prompt.converse(screen, () => {
    const { exercise, isBusy, advice, score } = screen.view();
    if (!exercise || isBusy) return undefined;
    const { outcome, waters, rules, title, lesson = "", question } = exercise;
    if (outcome) {
      print(
        ...mapLines(
          PERCENT_TITLE,
          { tiles: waters.tiles, heat: outcome.heat },
          rules,
          Number.POSITIVE_INFINITY,
        ),
      );
      say(`${outcome.verdict}. ${outcome.reason}`, lesson, `${score}.`);
      printed = undefined;
      return void screen.send({ type: "next" });
    }
    const help = `Type a square (${rangeOf(rules)}), or skip, again, back or quit.`;
    if (title !== printed) printExercise(exercise, help);
    else if (advice) print(advice);
    printed = title;
    return { text: question, answer: (line) => enterSquare(screen, line ?? "quit", help) };
  });
}

function printExercise({ title, origin, setting, lesson = "", waters, rules }: Exercise, help: string): void {
  print("");
  say(`${title}. ${origin}`, setting, lesson);
  print(...mapLines(`${waters.title}. ${shipsLeftInWords(waters)}`, waters, rules, outputWidth()));
  print(...flowed(legend(rules.close), outputWidth()), help);
}

function say(...texts: readonly string[]): void {
  print(...texts.filter(Boolean).flatMap((text) => wrapped(text, outputWidth())));
}
