import { fleetInWords } from "../../../app/maps/scene.ts";
import { squaresIn, wordIn } from "../../../app/play/orders.ts";
import { type Exercise, enterSquare, type TrainingScreen } from "../../../app/stats/training-view.ts";
import { flowed, type Line, STYLE, spread, wrapped } from "../../../app/words/line.ts";
import { ODDS_TITLE, PERCENT_TITLE } from "../../../app/words/odds-words.ts";
import { formatSquare, type Square, squareOf, stepped } from "../../../game/board/square.ts";
import { unlessRefused } from "../../../game/refusal.ts";
import { TONE_STYLES } from "../../stats-lines.ts";
import { layOutWithCard } from "../layout.ts";
import { MapPanes } from "../map-panes.ts";
import type { Key, Pane, PaneSize, Rect, Stage } from "../pane.ts";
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
  ["r", "try again"],
  ["Enter", "next"],
  ["Esc", "menu"],
  ["q", "quit"],
];

const HELP = "Type or pick the square where you would fire. Tab skips the position.";

/** One position at a time, beside a card that asks and then explains. */
export class TrainingStage implements Stage {
  private readonly maps = new MapPanes();
  /** Where the person has moved the cursor in this exercise. Until then it is on the latest shot, as in a game. */
  private moved?: { readonly title: string; readonly square: Square };
  private typed = "";

  constructor(private readonly screen: TrainingScreen) {}

  press(key: Key): void {
    const [{ name }, { typed, screen }] = [key, this];
    const { exercise } = screen.view();
    if (name === "escape" && !typed) screen.go({ type: "home" });
    else if (name === "tab") this.enter("skip");
    else if (exercise && !exercise.outcome) this.pressWhileAsked(key, exercise);
    else if (name === "q") this.interrupt();
    else if (name === "r") screen.send({ type: "retry" });
    else if (name === "enter" || name === " ") screen.send({ type: "next" });
  }

  paste(text: string): void {
    this.press({ name: "paste", text });
  }

  click(x: number, y: number): void {
    const square = this.maps.squareAt(0, x, y);
    if (this.screen.view().exercise?.outcome) this.screen.send({ type: "next" });
    else if (square) this.enter(formatSquare(square));
  }

  interrupt(): void {
    this.screen.go({ type: "quit" });
  }

  draw(size: PaneSize): Pane[] {
    const { exercise, results, score } = this.screen.view();
    if (!exercise) return [overlay("Training", [["Finding a position…"]], size)];
    const { rules, waters, outcome } = exercise;
    const cursor = this.cursorIn(exercise);
    const { layout, under, card } = layOutWithCard(size, rules);
    const [{ left, width, height }] = layout.maps;
    const whole = { left, width: card.left + card.width - left };
    const view = outcome
      ? {
          ...waters,
          title: layout.grid.scale.width >= 3 ? PERCENT_TITLE : ODDS_TITLE,
          heat: outcome.heat,
          cursor: squareOf(outcome.square),
          focus: squareOf(outcome.best),
        }
      : { ...waters, cursor, focus: cursor, tone: STYLE.accent };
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
    const question = wordIn(this.typed) === "quit" ? QUIT_PROMPT : `Your square (${formatSquare(cursor)}):`;
    return [
      { ...whole, top: 0, height: 1, lines: [title] },
      ...this.maps.draw(layout, [view]),
      { ...under, lines: below.map((line) => [" ", ...line]) },
      this.card(exercise, card, height),
      footer(outcome ? [] : promptLine(question, this.typed), outcome ? ANSWERED : ASKING, size),
    ];
  }

  private card(
    { origin, setting, question, lesson, outcome }: Exercise,
    room: Rect,
    leastHeight: number,
  ): Pane {
    const width = room.width - 4;
    const parts = outcome
      ? [wrapped(outcome.reason, width, STYLE.strong), wrapped(lesson ?? "", width)]
      : [
          wrapped(lesson ?? origin, width),
          wrapped(setting, width, STYLE.faint),
          wrapped(this.screen.view().advice ?? "", width, STYLE.warning),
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

  private pressWhileAsked(key: Key, exercise: Exercise): void {
    const [{ name }, { title, rules }] = [key, exercise];
    const cursor = this.cursorIn(exercise);
    if (name === "enter") this.enter(this.typed.trim() || formatSquare(cursor));
    else if (wordIn(name) === "help") this.enter("help");
    else {
      this.typed = ARROWS[name] ? "" : (edited(this.typed, key) ?? this.typed);
      const square = ARROWS[name]
        ? stepped(cursor, ARROWS[name], rules)
        : unlessRefused(() => squaresIn(this.typed, rules)[0]);
      if (square) this.moved = { title, square };
    }
  }

  private cursorIn({ title, waters }: Exercise): Square {
    return this.moved?.title === title ? this.moved.square : squareOf(waters.marked.at(-1) ?? "A1");
  }

  private enter(text: string): void {
    this.typed = "";
    enterSquare(this.screen, text, HELP);
  }
}
