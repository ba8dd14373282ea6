/** The view model of training. */
import type { SnapshotFrom } from "xstate";
import type { Training, TrainingIntent, trainingMachine } from "../../../machines/training.ts";
import { isSolvedBy, type Judgement, type TrainingPosition } from "../../coach/training.ts";
import { formatSquare, squareOf } from "../../game/board/square.ts";
import type { Rules, SquareName } from "../../game/events.ts";
import { ordinal, shortened } from "../../game/text.ts";
import { answeredWaters } from "../maps/answered-waters.ts";
import type { Waters } from "../maps/scene.ts";
import { squaresIn, wordIn } from "../play/orders.ts";
import { assessmentInWords, REASON_WORDS } from "../review/reason-words.ts";
import type { Screen } from "../screen.ts";
import { noticeOf } from "../words/notice.ts";
import { rulesInWords, rulesTitle } from "../words/words.ts";
import type { Tone } from "./stats-view.ts";

export interface TrainingView {
  /** None while the next is being found. */
  readonly exercise?: Exercise;
  /** A square is being graded. */
  readonly isBusy: boolean;
  /** Why the latest choice was not taken. */
  readonly advice?: string;
  /** For each position that was answered, whether it was solved. */
  readonly results: readonly boolean[];
  readonly score: string;
}

export type TrainingScreen = Screen<TrainingView, TrainingIntent>;

export interface Exercise {
  readonly title: string;
  readonly rules: Rules;
  readonly waters: Waters;
  /** Where the position is from. */
  readonly origin: string;
  /** The rules in words. */
  readonly setting: string;
  readonly question: string;
  /** The square to bring into view on a large board: the latest shot, and after an answer the best square. */
  readonly focus?: SquareName;
  /** What was played in the game, and the habit that avoids it. It comes with the first answer, and stays. */
  readonly lesson?: string;
  /** Once a square is chosen, and until the person tries again. */
  readonly outcome?: Outcome;
}

export interface Outcome {
  readonly square: SquareName;
  readonly best: SquareName;
  readonly heat: Judgement["odds"];
  readonly verdict: string;
  readonly tone: Tone;
  /** The square's chance, and why another was better. */
  readonly reason: string;
}

export function trainingView(snapshot: SnapshotFrom<typeof trainingMachine>): TrainingView {
  const { context } = snapshot;
  const { results, advice } = context;
  const run = results.length - 1 - results.lastIndexOf(false);
  return {
    exercise: snapshot.matches("dealing") ? undefined : exerciseOf(context, snapshot.matches("explaining")),
    isBusy: snapshot.matches("judging"),
    advice,
    results,
    score: `${results.filter(Boolean).length} of ${results.length} solved${run > 2 ? `, ${run} in a row` : ""}`,
  };
}

/** Sends what a typed line asks for. `help` is the advice for an empty line, or a word that means nothing here. */
export function enterSquare({ view, send, go }: TrainingScreen, text: string, help: string): void {
  const [line, rules] = [text.trim().toLowerCase(), view().exercise?.rules];
  if (wordIn(line) === "quit") go({ type: "quit" });
  else if (line === "back") go({ type: "back" });
  else if (line === "skip") send({ type: "next" });
  else if (line === "again") send({ type: "retry" });
  else if (line === "" || wordIn(line)) send({ type: "mistyped", advice: help });
  else if (rules) send(choiceIn(text, rules));
}

function choiceIn(text: string, rules: Rules): TrainingIntent {
  try {
    const [square, ...more] = squaresIn(text, rules).map(formatSquare);
    return more.length > 0 ? { type: "mistyped", advice: "Choose one square." } : { type: "choose", square };
  } catch (error) {
    return { type: "mistyped", advice: noticeOf(error) };
  }
}

function exerciseOf({ positions, index, answer }: Training, isExplained: boolean): Exercise {
  const position = positions[index];
  const { rules, answers } = position;
  const judgement = answer?.index === index ? answer.judgement : undefined;
  const waters = answeredWaters("Enemy waters", rules, answers);
  return {
    title: `Position ${index + 1}, ${rulesTitle(rules)}`,
    rules,
    // Crossing off the squares that cannot hold a ship is part of the exercise.
    waters: isExplained ? waters : { ...waters, dimmed: undefined },
    origin: originOf(position, !!positions[0].origin),
    setting: rulesInWords(rules),
    question: "Where is a ship likeliest?",
    focus: judgement?.chosen.best ?? answers.at(-1)?.square,
    lesson: judgement && lessonOf(position, judgement),
    outcome: judgement && isExplained ? outcomeOf(judgement) : undefined,
  };
}

function originOf({ origin, number }: TrainingPosition, hadOwn: boolean): string {
  if (!origin)
    return `From computer play: ${hadOwn ? "your own mistakes are used up" : "you have no mistakes to go back to"}.`;
  const date = new Date(origin.at ?? "");
  const when = Number.isNaN(date.getTime())
    ? ""
    : ` on ${date.toLocaleDateString("en-GB", { day: "numeric", month: "long" })}`;
  return `Before your ${ordinal(number)} shot against ${shortened(origin.opponent, 24)}${when}.`;
}

function lessonOf({ square, reason, origin }: TrainingPosition, { chosen }: Judgement): string {
  const { title, advice } = REASON_WORDS[reason];
  const played = `${origin ? "In the game you" : "The computer"} chose ${square}${square === chosen.square ? " too" : ""}`;
  return `${played}, and so ${title[0].toLowerCase()}${title.slice(1)}. ${advice}`;
}

function outcomeOf(judgement: Judgement): Outcome {
  const { chosen, odds } = judgement;
  // An estimate may differ a little between the two, and the map must agree with the words.
  const heat = odds.map((row) => row.map((chance) => Math.min(chance, chosen.bestChance)));
  for (const [name, chance] of [
    [chosen.square, chosen.chance],
    [chosen.best, chosen.bestChance],
  ] as const)
    heat[squareOf(name).row][squareOf(name).column] = chance;
  return {
    square: chosen.square,
    best: chosen.best,
    heat,
    ...verdictOf(judgement),
    reason: assessmentInWords(chosen),
  };
}

function verdictOf(judgement: Judgement): Pick<Outcome, "verdict" | "tone"> {
  const { mark, chance, bestChance, margin } = judgement.chosen;
  if (mark) return { verdict: mark === "wasted" ? "Wasted" : "Poor", tone: "bad" };
  if (!isSolvedBy(judgement)) return { verdict: "Not quite", tone: "neutral" };
  return { verdict: chance + margin + 1e-9 >= bestChance ? "Best" : "Good", tone: "good" };
}
