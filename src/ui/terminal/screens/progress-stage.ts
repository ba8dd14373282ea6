import { setImmediate as breathe } from "node:timers/promises";
import type { Job } from "../../../app/display.ts";
import { GRADING_TITLE } from "../../../app/display.ts";
import { STYLE, wrapped } from "../../../app/words/line.ts";
import { timeLeft } from "../../../app/words/time-left.ts";
import type { Key, Pane, Size, Stage } from "../pane.ts";
import type { Terminal } from "../terminal.ts";
import { footer, overlay } from "../widgets.ts";

/** A job that is over sooner than this needs no screen. */
const PATIENCE_MS = 200;
const ABOUT = "Each game is graded once, the latest first. Nothing is lost if you stop.";

/** How far the grading of saved games has come. */
export class ProgressStage implements Stage {
  private readonly stopper = new AbortController();
  private outcome: "done" | "back" | "quit" = "done";
  private done = 0;
  private readonly began = Date.now();

  constructor(private readonly job: Job) {}

  async run(terminal: Terminal): Promise<"done" | "back" | "quit"> {
    const timer = setTimeout(() => terminal.show(this), PATIENCE_MS);
    const advance = (count: number): Promise<void> => {
      this.done += count;
      if (count > 0) terminal.redraw();
      return breathe();
    };
    await this.job.run(advance, this.stopper.signal).finally(() => clearTimeout(timer));
    return this.outcome;
  }

  press({ name }: Key): void {
    if (name === "enter") this.stop("done");
    else if (name === "escape") this.stop("back");
    else if (name === "q") this.stop("quit");
  }

  interrupt(): void {
    this.stop("quit");
  }

  draw(size: Size): Pane[] {
    const width = Math.max(1, Math.min(50, size.width - 4));
    const filled = Math.round((width * this.done) / (this.job.total || 1));
    const lines = [
      [],
      [["█".repeat(filled), STYLE.accent] as const, ["░".repeat(width - filled), STYLE.faint] as const],
      [
        `${this.done} of ${this.job.total} games${timeLeft(this.done, this.job.total, Date.now() - this.began)}`,
      ],
      [],
      ...wrapped(ABOUT, width, STYLE.faint),
    ];
    const hints = [
      ["Enter", "go on with these"],
      ["Esc", "back"],
      ["q", "quit"],
    ] as const;
    return [overlay(GRADING_TITLE, lines, size), footer([], hints, size)];
  }

  private stop(outcome: typeof this.outcome): void {
    this.outcome = outcome;
    this.stopper.abort();
  }
}
