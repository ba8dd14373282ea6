import type { PaperNews, PaperPresenter } from "../../../app/paper/presenter.ts";
import { adviceInWords, enemyWaters, resultInWords } from "../../../app/paper/words.ts";
import { type Line, STYLE } from "../../../app/words/line.ts";
import { ODDS_COMING, ODDS_TITLE } from "../../../app/words/odds-words.ts";
import { Grading } from "../../../debugger/grading.ts";
import { formatSquare, type Square, squareOf, stepped } from "../../../game/board/square.ts";
import type { SquareName } from "../../../game/events.ts";
import { clamp } from "../../../game/numbers.ts";
import { Refusal, unlessRefused } from "../../../game/refusal.ts";
import type { Odds } from "../../../odds/odds.ts";
import { paperOrderIn } from "../../../paper/orders.ts";
import { reportsIn } from "../../../paper/reports.ts";
import { MapPanes } from "../map-panes.ts";
import { contains, type Key, type Pane, type Size, type Stage } from "../pane.ts";
import { layOutPaper, type Notice, type PaperPanel, paperHelpLines, paperPanel } from "../paper-panel.ts";
import type { Terminal } from "../terminal.ts";
import {
  ARROWS,
  appended,
  edited,
  footer,
  HELP_TITLE,
  type KeyHint,
  overlay,
  promptLine,
  QUIT_PROMPT,
} from "../widgets.ts";
import { gradingInWords, ReviewStage } from "./review-stage.ts";

const AIMING_HINTS: readonly KeyHint[] = [
  ["arrows, click", "aim"],
  ["Enter", "answers"],
  ["undo", "a slip"],
  ["?", "help"],
  ["q", "quit"],
];
const CHOOSING_HINTS: readonly KeyHint[] = [
  ["↑↓, click", "choose"],
  ["Enter", "take"],
  ["Esc", "cancel"],
];
const ENDED_HINTS: readonly KeyHint[] = [
  ["undo", "a slip"],
  ["v", "review"],
  ["d", "replay"],
  ["Esc", "menu"],
  ["q", "quit"],
];

interface Advice {
  /** What to do, and why. */
  readonly words: readonly [string, string];
  readonly shot?: SquareName;
  readonly heat?: Odds["odds"];
}

/** A game on paper on the full screen. */
export class PaperStage implements Stage {
  private readonly maps = new MapPanes();
  private panel?: PaperPanel;
  private notice?: Notice;
  private advice: Advice = { words: ["", ""] };
  /** Where the person has moved the cursor. Until then it is on the advised shot. */
  private aim?: Square;
  private typed = "";
  private chosen = 0;
  private page?: "help";
  private grading?: Grading;

  constructor(
    private readonly terminal: Terminal,
    private readonly game: PaperPresenter,
  ) {
    const text =
      game.setting.greeting ?? 'Call a shot at the table, then type what happened: "miss", or "B2 hit".';
    if (!game.state.winner) this.notice = { text, style: STYLE.plain };
    game.onNews = (news) => this.note(news);
    game.onChange = terminal.redraw;
    game.left.catch(() => {}).then(() => this.grading?.stop());
  }

  interrupt(): void {
    this.game.leave();
  }

  press(key: Key): void {
    const { page, typed } = this;
    this.page = undefined;
    if (page) return;
    if (key.name === "?" || key.name === "f1") this.page = "help";
    else if (key.name === "escape") this.escape();
    else if (ARROWS[key.name]) this.move(ARROWS[key.name]);
    else if (key.name === "enter") this.submit();
    else if (!this.game.state.winner || typed || !this.pressAfterGame(key))
      this.typed = edited(typed, key) ?? typed;
  }

  paste(text: string): void {
    if (!this.page) this.typed = appended(this.typed, text);
  }

  click(x: number, y: number): void {
    const square = this.maps.squareAt(0, x, y);
    const choice = this.panel && contains(this.panel.pane, x, y) && this.panel.choiceAt(y);
    if (this.page) this.page = undefined;
    else if (choice) this.enter(choice);
    else if (square && !this.game.state.winner) {
      this.game.dropQuestion();
      this.enter(formatSquare(square));
      this.aim = square;
    }
  }

  draw(size: Size): Pane[] {
    const { game } = this;
    const { winner, rules } = game.state;
    const layout = layOutPaper(size, rules);
    this.advice = this.latestAdvice();
    const { words, heat } = this.advice;
    const cursor = winner ? undefined : this.cursor;
    const view = {
      ...enemyWaters(game),
      ...(heat && { title: ODDS_TITLE }),
      cursor,
      focus: cursor,
      heat,
    };
    this.panel = paperPanel(game, layout.rest, words, this.chosen, this.notice);
    const hints = winner ? ENDED_HINTS : game.question ? CHOOSING_HINTS : AIMING_HINTS;
    return [
      ...this.maps.draw(layout, [view]),
      this.panel.pane,
      footer(this.prompt(), hints, size),
      ...(this.page ? [this.pageOverlay(size)] : []),
    ];
  }

  /** No key waits for odds: the last map stays up until another thread has found the next. */
  private latestAdvice(): Advice {
    const { game, advice } = this;
    if (game.state.winner) return { words: [resultInWords(game), "Press v for the review."] };
    if (!game.isPrepared) {
      game.prepare().then(this.terminal.redraw);
      return { ...advice, words: [ODDS_COMING, advice.words[1]] };
    }
    void game.refine();
    const { odds, shots } = game;
    return {
      words: adviceInWords(game),
      shot: shots[0],
      heat: odds instanceof Refusal ? undefined : odds.odds,
    };
  }

  /** It follows a square that is being typed. */
  private get cursor(): Square {
    const { question, state } = this.game;
    const reports = unlessRefused(() => reportsIn(this.typed, state.rules));
    const named = reports?.at(-1)?.square ?? question?.square;
    return named ? squareOf(named) : (this.aim ?? squareOf(this.advice.shot ?? "A1"));
  }

  private prompt(): Line {
    if (this.game.state.winner) return promptLine("Game over", this.typed);
    if (paperOrderIn(this.typed)?.type === "quit") return promptLine(QUIT_PROMPT, this.typed);
    return promptLine(`What happened (${formatSquare(this.cursor)})?`, this.typed);
  }

  private pageOverlay(size: Size): Pane {
    return overlay(HELP_TITLE, paperHelpLines(this.game, size), size);
  }

  private note(news: PaperNews): void {
    if ("text" in news)
      this.notice = { text: news.text, style: news.kind === "noted" ? STYLE.good : STYLE.warning };
    else if (news.kind === "help") this.page = "help";
    else this.notice = { text: "Thorough odds go on the map as soon as they are found.", style: STYLE.plain };
  }

  /** Each Esc cancels one thing, and with nothing left to cancel it leads home. */
  private escape(): void {
    const { game } = this;
    if (this.typed) this.typed = "";
    else if (game.question) game.dropQuestion();
    else game.leave({ type: "home" });
  }

  private move(step: Square): void {
    const { question, state } = this.game;
    if (question) {
      this.chosen = clamp(this.chosen + step.row + step.column, 0, question.choices.length - 1);
    } else if (!state.winner) {
      this.aim = stepped(this.cursor, step, state.rules);
      this.typed = "";
    }
  }

  private submit(): void {
    const { question, state } = this.game;
    if (this.typed.trim()) this.enter(this.typed);
    else if (question) this.enter(question.choices[this.chosen]);
    else if (!state.winner) {
      const { cursor } = this;
      this.enter(formatSquare(cursor));
      this.aim = cursor;
    }
  }

  private enter(text: string): void {
    const { aim, game } = this;
    const { seq } = game.state;
    [this.typed, this.chosen, this.notice] = ["", 0, undefined];
    // The cursor goes back to the advice only with an answer, or a corrected typo would land on another square.
    game.enter(text, aim && formatSquare(aim)).then(() => {
      if (game.state.seq !== seq) this.aim = undefined;
    });
  }

  /** Whether the key was one of the end screen's. */
  private pressAfterGame({ name }: Key): boolean {
    if (name === "q") this.game.leave();
    else if (name === "d") this.game.leave({ type: "replay" });
    else if (name === "v") this.showReview();
    else return false;
    return true;
  }

  /** Made afresh, since the end may have been taken back. */
  private showReview(): void {
    const { terminal, game } = this;
    const grading = new Grading(game.events);
    const close = (): void => {
      grading.stop();
      terminal.show(this);
    };
    this.grading = grading;
    grading.start(terminal.redraw);
    terminal.show(
      new ReviewStage({
        review: () => grading.review,
        progress: () => gradingInWords(grading),
        events: game.events,
        you: game.narrator.you,
        close,
        quit: () => game.leave(),
      }),
    );
  }
}
