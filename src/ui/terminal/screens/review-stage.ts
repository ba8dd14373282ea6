import type { Waters } from "../../../app/maps/scene.ts";
import { watersBefore } from "../../../app/maps/shot-position.ts";
import { presentReview, type ReviewPage, shotAt } from "../../../app/review/review-presenter.ts";
import { Narrator, rulesTitle } from "../../../app/words/words.ts";
import type { Review } from "../../../coach/review.ts";
import type { Grading } from "../../../debugger/grading.ts";
import { enemyOf, type GameEvent, type Player } from "../../../game/events.ts";
import { clamp } from "../../../game/numbers.ts";
import { isSolo } from "../../../game/turns.ts";
import { MapPanes } from "../map-panes.ts";
import { type Key, type Pane, row, type Size, type Stage } from "../pane.ts";
import { positionPanes } from "../position-panel.ts";
import { type Entry, entriesOf, type ReviewPanel, reviewPanel } from "../review-panel.ts";
import { banner, footer, type KeyHint, overlay } from "../widgets.ts";

export interface ReviewTerms {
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

interface Shown {
  readonly review: Review;
  readonly page: ReviewPage;
  readonly entries: readonly Entry[];
}

export function gradingInWords({ done, grades, forecasts, shots }: Grading): string {
  if (done && forecasts === shots) return "Trying the fleets…";
  return done
    ? `Working out who was winning… ${forecasts} of ${shots}`
    : `Grading the shots… ${grades.size} of ${shots}`;
}

/** A review on the full screen, and the positions that it leads to. */
export class ReviewStage implements Stage {
  private readonly maps = new MapPanes();
  private shown?: Shown;
  private chosen = 0;
  /** The shot on the board, while one is. */
  private position?: { seq: number; waters: Waters };
  private panel?: ReviewPanel;

  constructor(private readonly terms: ReviewTerms) {}

  press({ name }: Key): void {
    const [shown, position] = [this.catchUp(), this.position];
    if (["escape", "q", "backspace"].includes(name) || (name === "enter" && position)) this.back();
    else if (!shown) return;
    else if (name === "up" || name === "down") this.choose(this.chosen + (name === "up" ? -1 : 1));
    else if (position && (name === "left" || name === "right")) this.stepBy(name === "left" ? -1 : 1);
    else if (name === "enter") this.open();
    else if (name === "tab" && !position && shown.page.hasOtherSide)
      this.turnTo(shown.review, enemyOf(shown.page.player));
  }

  click(x: number, y: number): void {
    const index = this.panel?.entryAt(x, y);
    if (this.position) this.back();
    else if (index !== undefined) {
      this.choose(index);
      this.open();
    }
  }

  interrupt(): void {
    this.terms.quit();
  }

  draw(size: Size): Pane[] {
    const { progress, you } = this.terms;
    const shown = this.catchUp();
    if (!shown) return [overlay("Review", [[progress()]], size), footer([], [["Esc", "back"]], size)];
    const { review, page, entries } = shown;
    const narrator = new Narrator(review.game, you);
    const first = you ?? "p1";
    const sides = isSolo(review.game.rules)
      ? narrator.introduce(review.game.first)
      : `${narrator.introduce(first)} against ${narrator.introduce(enemyOf(first))}`;
    const title = row(0, size.width, banner(`Review: ${sides}, ${rulesTitle(review.game.rules)}`));
    const entry = entries[this.chosen];
    if (this.position) {
      const { seq, waters } = this.position;
      const view = { entry, shot: shotAt(review, seq), waters, narrator, rules: review.game.rules };
      const hints: KeyHint[] = [
        ...(entry.seqs.length > 1 ? [["←→", "its other shots"] as const] : []),
        ...(entries.length > 1 ? [["↑↓", "other moments"] as const] : []),
        ["Esc", "back"],
      ];
      return [title, ...positionPanes(view, this.maps, size), footer([], hints, size)];
    }
    this.panel = reviewPanel(page, this.chosen, size);
    const hints: KeyHint[] = [
      ...(page.hasOtherSide ? [["Tab", "other side"] as const] : []),
      ...(entry ? [["↑↓", "choose"] as const, ["Enter", "see the position"] as const] : []),
      ["Esc", "back"],
    ];
    return [title, ...this.panel.panes, footer([], hints, size)];
  }

  /** The review comes after a while, and again when a log has grown. */
  private catchUp(): Shown | undefined {
    const review = this.terms.review();
    return review && review !== this.shown?.review
      ? this.turnTo(review, this.shown?.page.player)
      : this.shown;
  }

  /** A page opens at its costliest lesson. */
  private turnTo(review: Review, player?: Player): Shown {
    const page = presentReview(review, this.terms.you, player);
    if (page.player !== this.shown?.page.player)
      this.chosen = page.lessons.length > 0 ? page.turningPoints.length : 0;
    this.shown = { review, page, entries: entriesOf(page) };
    this.choose(this.chosen);
    return this.shown;
  }

  private get entry(): Entry | undefined {
    return this.shown?.entries[this.chosen];
  }

  private choose(index: number): void {
    this.chosen = Math.max(0, Math.min(index, (this.shown?.entries.length ?? 0) - 1));
    if (this.position) this.open();
  }

  private stepBy(step: number): void {
    const { seqs } = this.entry as Entry;
    this.open(seqs[clamp(seqs.indexOf(this.position?.seq ?? 0) + step, 0, seqs.length - 1)]);
  }

  private open(seq = this.entry?.seq): void {
    const { goTo, events } = this.terms;
    if (seq === undefined || !this.shown) return;
    if (goTo) goTo(seq);
    else this.position = { seq, waters: watersBefore(events, shotAt(this.shown.review, seq)) };
  }

  private back(): void {
    if (this.position) this.position = undefined;
    else this.terms.close();
  }
}
