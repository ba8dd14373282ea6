import { enterLine, type PaperScreen, type PaperView } from "../../../app/paper/paper-view.ts";
import type { Line } from "../../../app/words/line.ts";
import { formatSquare, type Square, squareOf, stepped } from "../../../game/board/square.ts";
import { clamp } from "../../../game/numbers.ts";
import { unlessRefused } from "../../../game/refusal.ts";
import { paperOrderIn } from "../../../paper/orders.ts";
import { reportsIn } from "../../../paper/reports.ts";
import { layOut } from "../layout.ts";
import { MapPanes } from "../map-panes.ts";
import { contains, type Key, type Pane, type PaneSize, type Stage } from "../pane.ts";
import { type PaperPanel, paperHelpLines, paperPanel } from "../paper-panel.ts";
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
import { ReviewStage } from "./review-stage.ts";

const PANEL_BESIDE = { rowsBelow: Number.POSITIVE_INFINITY, columnsBeside: 30 };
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

/** A game on paper on the full screen. */
export class PaperStage implements Stage {
  private readonly maps = new MapPanes();
  private panel?: PaperPanel;
  private typed = "";
  private chosen = 0;
  private showsHelp = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly screen: PaperScreen,
  ) {}

  interrupt(): void {
    this.screen.go({ type: "quit" });
  }

  press(key: Key): void {
    const { typed } = this;
    if (this.showsHelp) this.showsHelp = false;
    else if (key.name === "?" || key.name === "f1") this.showsHelp = true;
    else if (key.name === "escape") this.escape();
    else if (ARROWS[key.name]) this.move(ARROWS[key.name]);
    else if (key.name === "enter") this.submit();
    else if (typed || !this.pressAfterGame(key)) this.typed = edited(typed, key) ?? typed;
  }

  paste(text: string): void {
    if (!this.showsHelp) this.typed = appended(this.typed, text);
  }

  click(x: number, y: number): void {
    const square = this.maps.squareAt(0, x, y);
    const choice = this.panel && contains(this.panel.pane, x, y) && this.panel.choiceAt(y);
    if (this.showsHelp) this.showsHelp = false;
    else if (choice) this.enter(choice);
    else if (square && !this.view.end) this.askAbout(square);
  }

  draw(size: PaneSize): Pane[] {
    const { view } = this;
    const layout = layOut(size, view.position.rules, PANEL_BESIDE, 1);
    const cursor = view.end ? undefined : this.cursor;
    this.panel = paperPanel(view, layout.rest, this.chosen);
    const hints = view.end ? ENDED_HINTS : view.question ? CHOOSING_HINTS : AIMING_HINTS;
    return [
      ...this.maps.draw(layout, [{ ...view.waters, cursor, focus: cursor, heat: view.odds?.odds }]),
      this.panel.pane,
      footer(this.prompt(), hints, size),
      ...(this.showsHelp ? [overlay(HELP_TITLE, paperHelpLines(view, size), size)] : []),
    ];
  }

  private get view(): PaperView {
    return this.screen.view();
  }

  /** It follows a square that is being typed. */
  private get cursor(): Square {
    const { question, square = "A1", position } = this.view;
    const typed = unlessRefused(() => reportsIn(this.typed, position.rules))?.at(-1)?.square;
    return squareOf(typed ?? question?.square ?? square);
  }

  private prompt(): Line {
    if (this.view.end) return promptLine("Game over", this.typed);
    if (paperOrderIn(this.typed)?.type === "quit") return promptLine(QUIT_PROMPT, this.typed);
    return promptLine(`What happened (${formatSquare(this.cursor)})?`, this.typed);
  }

  /** Each Esc cancels one thing, and with nothing left to cancel it leads home. */
  private escape(): void {
    if (this.typed) this.typed = "";
    else if (this.view.question) this.screen.send({ type: "dropQuestion" });
    else this.screen.go({ type: "home" });
  }

  private move(step: Square): void {
    const { question, position, end } = this.view;
    if (question) this.chosen = clamp(this.chosen + step.row + step.column, 0, question.choices.length - 1);
    else if (!end) {
      this.screen.send({ type: "aim", square: formatSquare(stepped(this.cursor, step, position.rules)) });
      this.typed = "";
    }
  }

  private submit(): void {
    const { question, end } = this.view;
    if (this.typed.trim()) this.enter(this.typed);
    else if (question) this.enter(question.choices[this.chosen]);
    else if (!end) this.askAbout(this.cursor);
  }

  private askAbout(square: Square): void {
    this.screen.send({ type: "aim", square: formatSquare(square) });
    if (this.view.question) this.screen.send({ type: "dropQuestion" });
    this.enter(formatSquare(square));
  }

  private enter(text: string): void {
    [this.typed, this.chosen] = ["", 0];
    this.showsHelp = enterLine(this.screen, text) === "help";
  }

  /** Whether the game is over, and the key was one of the end screen's. */
  private pressAfterGame({ name }: Key): boolean {
    const { end, file } = this.view;
    if (end && name === "q") this.interrupt();
    else if (end && name === "d") this.screen.go({ type: "replay", file });
    else if (end && name === "v")
      this.terminal.show(
        new ReviewStage({
          ...end,
          review: () => this.view.end?.review,
          progress: () => this.view.end?.progress ?? "",
          close: () => this.terminal.show(this),
          quit: () => this.interrupt(),
        }),
      );
    else return false;
    return true;
  }
}
