import type { BoardsView, GameScreen } from "../../app/play/game-view.ts";
import { wordIn } from "../../app/play/orders.ts";
import { listedLessons, reviewLines } from "../../app/review/review-lines.ts";
import { noticeOf } from "../../app/words/notice.ts";
import type { Review } from "../../coach/review.ts";
import { lessonIn, lessonLines } from "./lesson-position.ts";
import { outputWidth, print } from "./output.ts";
import { type Progress, reviewProgress } from "./progress.ts";
import type { Prompt, Question } from "./prompt.ts";

/** The end of a game as a dialogue: the maps and scores, the review once it is done, and what to do next. */
export class EndDialogue {
  private printed: "nothing" | "waiting" | "scores" | "review" = "nothing";
  private progress?: Progress;

  constructor(
    private readonly prompt: Prompt,
    private readonly screen: GameScreen,
    private readonly patienceMs: number,
  ) {}

  next(view: BoardsView, printMaps: () => void): Question | undefined {
    const { result, offers, missing, race } = view;
    if (!result) return undefined;
    if (this.printed === "nothing" || this.printed === "waiting") {
      const waits = missing === "reveal" && this.prompt.next === undefined;
      if (waits && this.printed === "nothing")
        print("Waiting for the other side to come back for the reveals. Enter gives up.");
      this.printed = waits ? "waiting" : "scores";
      if (waits) return undefined;
      printMaps();
      print(...(race ? [result.how] : []), ...result.scores, "");
      this.progress = reviewProgress();
    }
    const { review } = result;
    if (!review) return void this.progress?.reach(Math.floor(100 * result.reviewed));
    if (this.printed === "scores") this.printReview(view, review);
    this.printed = "review";
    if (!offers.rematch) return void this.screen.go({ type: "quit" });
    // A script that is written for one network game does not end its input, and expects the program to end.
    const timeoutMs = view.isRemote && this.prompt.isScript ? this.patienceMs : undefined;
    return {
      text: "Play again?",
      timeoutMs,
      answer: (line) => this.answer(line?.trim().toLowerCase() ?? "", view, review),
    };
  }

  private printReview({ result, offers, you, sharesScreen }: BoardsView, review: Review): void {
    const reader = sharesScreen ? undefined : you;
    this.progress?.stop();
    print(...reviewLines(review, reader, outputWidth()), "", result?.series ?? "");
    if (result?.audit) print(result.audit.text);
    if (!offers.rematch) return;
    const others =
      offers.opponents.length > 0 ? `, or the name of another opponent: ${offers.opponents.join(", ")}` : "";
    const lessons =
      listedLessons(review, reader).length > 0 ? " To see a lesson on the board, type lesson 1." : "";
    print(`For a rematch type yes${others}.`, `To step through this game, type replay.${lessons}`);
  }

  /** A script's leftover shots end the program, but a person's typo does not. */
  private answer(reply: string, view: BoardsView, review: Review): void {
    const { screen } = this;
    const lesson = lessonIn(reply);
    if (["y", "yes", "rematch"].includes(reply)) screen.send({ type: "rematch" });
    else if (view.offers.opponents.some((name) => name === reply))
      screen.go({ type: "playAgainst", opponent: reply });
    else if (reply === "replay") screen.go({ type: "replay", file: view.file });
    else if (lesson !== undefined) printLesson(lesson, view, review);
    else if (this.prompt.isScript || ["", "n", "no"].includes(reply) || wordIn(reply) === "quit")
      screen.go({ type: "quit" });
    else print("Type yes, no, or one of the words above.");
  }
}

function printLesson(number: number, { result, you, sharesScreen }: BoardsView, review: Review): void {
  try {
    print(...lessonLines(number, review, result?.events ?? [], sharesScreen ? undefined : you));
  } catch (error) {
    print(noticeOf(error));
  }
}
