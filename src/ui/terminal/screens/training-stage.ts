import { fleetInWords } from "../../../app/maps/scene.ts";
import type { Navigation } from "../../../app/navigation.ts";
import { squaresIn, wordIn } from "../../../app/play/orders.ts";
import { TONE_STYLES } from "../../../app/stats/stats-lines.ts";
import type { Exercise, Trainer } from "../../../app/stats/trainer.ts";
import { flowed, type Line, STYLE, spread, wrapped } from "../../../app/words/line.ts";
import { ODDS_TITLE, PERCENT_TITLE } from "../../../app/words/odds-words.ts";
import { formatSquare, type Square, squareOf, stepped } from "../../../game/board/square.ts";
import { unlessRefused } from "../../../game/refusal.ts";
import { layOutWithCard } from "../layout.ts";
import { MapPanes } from "../map-panes.ts";
import type { Key, Pane, Rect, Size, Stage } from "../pane.ts";
import {
  ARROWS,
  banner,
  edited,
  fleetLine,
  footer,
  type KeyHint,
  overlay,
  paintedLegend,
  promptLine,
  QUIT_PROMPT,
} from "../widgets.ts";

const ASKING: readonly KeyHint[] = [
  ["arrows", "aim"],
  ["Tab", "skip"],
  ["A7 Enter", "choose"],
  ["Esc", "menu"],
  ["q", "quit"],
];
const ANSWERED: readonly KeyHint[] = [
  ["Enter", "next"],
  ["Esc", "menu"],
  ["q", "quit"],
];

const HELP = "Type or pick the square where you would fire. Tab skips the position.";

/** One position at a time, beside a card that asks and then explains. */
export class TrainingStage implements Stage {
  private readonly maps = new MapPanes();
  private cursor: Square = { row: 0, column: 0 };
  private typed = "";
  private advice = "";
  /** Keys wait for the work that earlier ones set off. */
  private work: Promise<void> = Promise.resolve();

  constructor(
    private readonly trainer: Trainer,
    private readonly redraw: () => void,
    private readonly done: (next: Navigation) => void,
  ) {
    this.inTurn(() => this.deal());
  }

  press(key: Key): void {
    this.inTurn(() => this.obey(key));
  }

  paste(text: string): void {
    this.press({ name: "paste", text });
  }

  click(x: number, y: number): void {
    const square = this.maps.squareAt(0, x, y);
    this.inTurn(() =>
      this.trainer.exercise?.outcome ? this.deal() : square && this.choose(formatSquare(square)),
    );
  }

  interrupt(): void {
    this.done({ type: "quit" });
  }

  draw(size: Size): Pane[] {
    const { exercise, results, score } = this.trainer;
    if (!exercise) return [overlay("Training", [["Finding a position…"]], size)];
    const { rules, waters, outcome } = exercise;
    const { layout, under, card } = layOutWithCard(size, rules);
    const [{ left, width, height }] = layout.maps;
    const whole = { left, width: card.left + card.width - left };
    const view = outcome
      ? {
          ...waters,
          title: layout.grid.scale.width >= 3 ? PERCENT_TITLE : ODDS_TITLE,
          heat: outcome.heat,
          cursor: squareOf(outcome.square),
        }
      : { ...waters, cursor: this.cursor, tone: STYLE.accent };
    const marks = results
      .slice(-10)
      .map((solved) => (solved ? (["●", STYLE.good] as const) : (["○", STYLE.bad] as const)));
    const title = spread(
      banner(exercise.title),
      results.length > 0 ? [...marks, ` ${score}`] : [],
      whole.width,
    );
    const below = [
      [[fleetInWords(waters), STYLE.strong] as const],
      fleetLine(waters, width - 2),
      ...flowed(paintedLegend(rules.close), width - 2),
    ];
    const question =
      wordIn(this.typed) === "quit" ? QUIT_PROMPT : `Your square (${formatSquare(this.cursor)}):`;
    return [
      { ...whole, top: 0, height: 1, lines: [title] },
      ...this.maps.draw(layout, [{ ...view, focus: view.cursor }]),
      { ...under, lines: below.map((line) => [" ", ...line]) },
      this.card(exercise, card, height),
      footer(outcome ? [] : promptLine(question, this.typed), outcome ? ANSWERED : ASKING, size),
    ];
  }

  private card({ origin, setting, question, outcome }: Exercise, room: Rect, leastHeight: number): Pane {
    const width = room.width - 4;
    const parts = outcome
      ? [wrapped(outcome.reason, width, STYLE.strong), wrapped(outcome.lesson, width)]
      : [
          wrapped(origin, width),
          wrapped(setting, width, STYLE.faint),
          wrapped(this.advice, width, STYLE.warning),
        ];
    const lines = parts.filter(({ length }) => length > 0).flatMap((part): Line[] => [[], ...part]);
    return {
      ...room,
      height: Math.min(room.height, Math.max(lines.length + 2, Math.min(leastHeight, 14))),
      label: outcome ? `${outcome.square}: ${outcome.verdict}` : question,
      tone: outcome && (outcome.tone === "neutral" ? STYLE.warning : TONE_STYLES[outcome.tone]),
      lines: lines.map((line) => [" ", ...line]),
    };
  }

  private inTurn(step: () => void | Promise<void>): void {
    this.work = this.work.then(step).then(this.redraw, (error) => this.done({ type: "fail", error }));
  }

  private async obey(key: Key): Promise<void> {
    const { rules, outcome } = this.trainer.exercise as Exercise;
    const [{ name }, { typed, cursor }] = [key, this];
    if (name === "escape" && !typed) this.done({ type: "home" });
    else if (outcome ? name === "q" : name === "enter" && wordIn(typed) === "quit") this.interrupt();
    else if (name === "tab" || (outcome && (name === "enter" || name === " "))) await this.deal();
    else if (outcome) return;
    else if (wordIn(name === "enter" ? typed : name) === "help") [this.typed, this.advice] = ["", HELP];
    else if (name === "enter" && typed.trim().toLowerCase() === "skip") await this.deal();
    else if (name === "enter") await this.choose(typed.trim() || formatSquare(cursor));
    else if (ARROWS[name]) {
      this.typed = "";
      this.cursor = stepped(cursor, ARROWS[name], rules);
    } else {
      this.typed = edited(typed, key) ?? typed;
      this.cursor = unlessRefused(() => squaresIn(this.typed, rules)[0]) ?? cursor;
    }
  }

  private async deal(): Promise<void> {
    await this.trainer.next();
    // Where the last shot fell, as in a game.
    this.cursor = squareOf(this.trainer.exercise?.waters.marked.at(-1) ?? "A1");
    [this.typed, this.advice] = ["", ""];
  }

  private async choose(typed: string): Promise<void> {
    this.typed = "";
    this.advice = (await this.trainer.choose(typed)) ?? "";
  }
}
