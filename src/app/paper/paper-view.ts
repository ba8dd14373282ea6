/** The view model of a game on paper. */
import type { SnapshotFrom } from "xstate";
import type { Paper, PaperIntent, PaperNotice, paperMachine } from "../../../machines/paper.ts";
import { type Reviewing, reviewingInWords } from "../../../machines/review.ts";
import type { GameEvent, Player, SquareName } from "../../game/events.ts";
import type { Odds } from "../../odds/odds.ts";
import { paperOrderIn } from "../../paper/orders.ts";
import type { Position } from "../../paper/position.ts";
import { type PaperQuestion, settle } from "../../paper/settle.ts";
import { playerScene, type Waters } from "../maps/scene.ts";
import type { Screen } from "../screen.ts";
import { noticeOf } from "../words/notice.ts";
import { ODDS_COMING, ODDS_TITLE } from "../words/odds-words.ts";
import { adviceInWords, paperHelp, resultInWords, shipsLeftInWords } from "./words.ts";

export interface PaperView {
  readonly file: string;
  readonly position: Position;
  readonly waters: Waters;
  readonly odds?: Odds;
  readonly greeting?: string;
  /** The game goes on, and the person has entered nothing yet. */
  readonly isFresh: boolean;
  /** What to do now, or the result. */
  readonly advice: string;
  readonly reasons: string;
  readonly shipsLeft: string;
  /** What came of the latest line. It is a new list for each line. */
  readonly notices: readonly PaperNotice[];
  /** The squares whose answers are expected next. */
  readonly shots: readonly SquareName[];
  /** The square that an answer without one is for. */
  readonly square?: SquareName;
  /** A line lacks a detail, and these are the ways to complete it. */
  readonly question?: PaperQuestion;
  readonly help: readonly (readonly [typed: string, meaning: string])[];
  /** A line is being dealt with, and the odds are still those from before it. */
  readonly isBusy: boolean;
  readonly isRefining: boolean;
  readonly end?: PaperEnd;
}

export interface PaperEnd extends Reviewing {
  readonly events: readonly GameEvent[];
  readonly you: Player;
  /** How far the review has come, in words. */
  readonly progress: string;
}

export type PaperScreen = Screen<PaperView, PaperIntent>;

export function paperView(snapshot: SnapshotFrom<typeof paperMachine>): PaperView {
  const { paper, recorder, advice, aim, notices, reviewed, review } = snapshot.context;
  const { state, position, open } = recorder;
  const isOver = !!state.winner;
  const isBusy = !snapshot.matches("asking") && !snapshot.matches("ended");
  const { odds, shots = [] } = (!isOver && advice) || {};
  const waters = playerScene(state, state.first)[1];
  const [words, reasons] = isOver
    ? [resultInWords(state), ""]
    : isBusy
      ? [ODDS_COMING, ""]
      : wordsOf(snapshot.context);
  const progress = reviewingInWords(snapshot.context);
  return {
    ...{ position, odds, reasons, notices, shots, isBusy },
    file: paper.log.path,
    waters: odds ? { ...waters, title: ODDS_TITLE } : waters,
    greeting: paper.greeting,
    isFresh: !isOver && !snapshot.context.current,
    advice: words,
    shipsLeft: shipsLeftInWords(waters),
    square: isOver ? undefined : (aim ?? open?.question.square ?? shots[0]),
    question: open?.question,
    help: paperHelp(recorder),
    isRefining: snapshot.matches({ asking: "refining" }),
    end: isOver ? { events: paper.live.events, you: state.first, reviewed, progress, review } : undefined,
  };
}

function wordsOf({ advice, recorder, contradiction = "" }: Paper): [string, string] {
  return advice ? adviceInWords(advice, recorder) : [contradiction, "Undo until the wrong answer is gone."];
}

/** The answers that the view's square could get, or why it gets none. It takes time, so only a drawing that lists them asks. */
export function answersOnOffer({ position, square, question }: PaperView): {
  choices: readonly string[];
  refusal?: string;
} {
  if (!square) return { choices: [] };
  try {
    return question?.square === square ? question : (settle(position, [{ square }], false) as PaperQuestion);
  } catch (error) {
    return { choices: [], refusal: noticeOf(error) };
  }
}

/** Sends what a typed line asks for. Help is left to the drawing, so the kind of line is returned. */
export function enterLine(screen: PaperScreen, text: string): string {
  const order = paperOrderIn(text) ?? { type: "report", text };
  if (order.type === "quit") screen.go({ type: "quit" });
  else if (order.type === "replay") screen.go({ type: "replay", file: screen.view().file });
  else if (order.type !== "help") screen.send(order as PaperIntent);
  return order.type;
}
