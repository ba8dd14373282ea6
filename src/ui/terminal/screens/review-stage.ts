import {
  type ReviewPosition,
  type ReviewView,
  reviewPosition,
  reviewView,
} from "../../../app/review/review-view.ts";
import type { Review } from "../../../coach/review.ts";
import { enemyOf, type GameEvent, type Player } from "../../../game/events.ts";
import { clamp } from "../../../game/numbers.ts";
import { MapPanes } from "../map-panes.ts";
import { type Key, type Pane, type PaneSize, row, type Stage } from "../pane.ts";
import { positionPanes } from "../position-panel.ts";
import { type ReviewPanel, reviewPanel } from "../review-panel.ts";
import { banner, footer, type KeyHint, overlay } from "../widgets.ts";

export interface ReviewOptions {
  review(): Review | undefined;
  /** What to show until there is a review. */
  progress(): string;
  readonly events: readonly GameEvent[];
  readonly you?: Player;
  close(): void;
  quit(): void;
  /** For a screen that shows positions itself. */
  goTo?(seq: number): void;
}

/** A review on the full screen, and the positions that it leads to. */
export class ReviewStage implements Stage {
  private readonly maps = new MapPanes();
  private side?: Player;
  private chosen?: number;
  /** The shot on the board, while one is. */
  private position?: ReviewPosition & { seq: number };
  private panel?: ReviewPanel;

  constructor(private readonly options: ReviewOptions) {}

  press({ name }: Key): void {
    const { view, position } = this;
    if (["escape", "q", "backspace"].includes(name) || (name === "enter" && position)) this.back();
    else if (!view) return;
    else if (name === "up" || name === "down") {
      this.chosen = this.chosenIn(view) + (name === "up" ? -1 : 1);
      if (position) this.open(view);
    } else if (position && (name === "left" || name === "right")) this.open(view, name === "left" ? -1 : 1);
    else if (name === "enter") this.open(view);
    else if (name === "tab" && !position && view.otherSide)
      [this.side, this.chosen] = [enemyOf(view.player), undefined];
  }

  click(x: number, y: number): void {
    const index = this.panel?.entryAt(x, y);
    if (this.position) this.back();
    else if (this.view && index !== undefined) {
      this.chosen = index;
      this.open(this.view);
    }
  }

  interrupt(): void {
    this.options.quit();
  }

  draw(size: PaneSize): Pane[] {
    const { view, position } = this;
    if (!view)
      return [overlay("Review", [[this.options.progress()]], size), footer([], [["Esc", "back"]], size)];
    const title = row(0, size.width, banner(view.title));
    const entry = view.entries[this.chosenIn(view)];
    if (position) {
      const hints: KeyHint[] = [
        ...(entry.seqs.length > 1 ? [["←→", "its other shots"] as const] : []),
        ...(view.entries.length > 1 ? [["↑↓", "other moments"] as const] : []),
        ["Esc", "back"],
      ];
      return [title, ...positionPanes(position, entry, this.maps, size), footer([], hints, size)];
    }
    this.panel = reviewPanel(view, this.chosenIn(view), size);
    const hints: KeyHint[] = [
      ...(view.otherSide ? [["Tab", "other side"] as const] : []),
      ...(entry ? [["↑↓", "choose"] as const, ["Enter", "see the position"] as const] : []),
      ["Esc", "back"],
    ];
    return [title, ...this.panel.panes, footer([], hints, size)];
  }

  /** The review comes after a while, and again when a log has grown. */
  private get view(): ReviewView | undefined {
    const review = this.options.review();
    return review && reviewView(review, this.options.you, this.side);
  }

  private chosenIn({ entries, firstEntry }: ReviewView): number {
    return Math.max(0, Math.min(this.chosen ?? firstEntry, entries.length - 1));
  }

  /** Shows the chosen entry's shot, or with a step the one beside the shot that is shown. */
  private open(view: ReviewView, step?: number): void {
    const { goTo, events, you } = this.options;
    const [review, entry] = [this.options.review(), view.entries[this.chosenIn(view)]];
    if (!review || !entry) return;
    const { seqs } = entry;
    const seq = step
      ? seqs[clamp(seqs.indexOf(this.position?.seq ?? 0) + step, 0, seqs.length - 1)]
      : entry.seq;
    if (goTo) goTo(seq);
    else this.position = { ...reviewPosition(review, events, seq, you), seq };
  }

  private back(): void {
    if (this.position) this.position = undefined;
    else this.options.close();
  }
}
