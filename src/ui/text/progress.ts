import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { Presets, SingleBar } from "cli-progress";
import { timeLeft } from "../../app/words/time-left.ts";

/** A job that is over sooner than this needs no bar. */
const SHOW_AFTER_MS = 300;
/** Off a terminal a bar cannot be wiped, so an ordinary review gets none. */
const PIPE_SHOW_AFTER_MS = 2000;
const FRAME_MS = 100;
const SAVE_CURSOR = "\x1b7";

/** A progress bar on standard error, which keeps out of the way of results. Off a terminal it is a line now and then. */
export class Progress {
  private readonly bar: SingleBar;
  private done = 0;
  private readonly began = Date.now();
  private nextFrame: number;
  private shown = false;

  constructor(
    private readonly total: number,
    noun: string,
    showAfterMs = SHOW_AFTER_MS,
  ) {
    this.nextFrame = this.began + showAfterMs;
    const format = `{bar} {value}/{total} ${noun}{left}`;
    const options = {
      format,
      clearOnComplete: true,
      barsize: 30,
      linewrap: true,
      forceRedraw: true,
      noTTYOutput: true,
      notTTYSchedule: 5000,
    };
    this.bar = new SingleBar(options, process.stderr.isTTY ? Presets.shades_classic : Presets.legacy);
  }

  /** Counts more as done, and lets `report` print its result. */
  async advance(report?: () => void, count = 1): Promise<void> {
    if (report && this.shown && process.stderr.isTTY && process.stdout.isTTY)
      process.stderr.write("\r\x1b[K");
    report?.();
    this.done += count;
    // Waiting for a slow reader keeps memory flat.
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
    if (Date.now() < this.nextFrame) return;
    // The bar's own estimate would miss the work that was done before it was shown.
    const left = timeLeft(this.done, this.total, Date.now() - this.began);
    if (this.shown) this.bar.update(this.done, { left });
    else this.show(left);
    this.nextFrame = Date.now() + FRAME_MS;
    // Signals and the bar's timer get their turn.
    await setImmediate();
  }

  reach(done: number): void {
    void this.advance(undefined, done - this.done);
  }

  readonly stop = (): void => {
    process.off("exit", this.stop);
    // Off a terminal, its last line stays.
    if (this.shown && !process.stderr.isTTY) this.bar.update(this.done, { left: "" });
    // The bar goes back to the cursor that was last saved. Its own is above any results printed since.
    if (this.shown && process.stderr.isTTY) process.stderr.write(SAVE_CURSOR);
    this.bar.stop();
  };

  private show(left: string): void {
    this.shown = true;
    this.bar.start(this.total, this.done, { left });
    // Ctrl-C and errors leave a clean line too.
    process.on("exit", this.stop);
  }
}

/** By default it counts in percent. */
export function reviewProgress(total = 100, noun = "of the review"): Progress {
  return new Progress(total, noun, process.stderr.isTTY ? undefined : PIPE_SHOW_AFTER_MS);
}
