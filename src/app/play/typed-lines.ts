import { leavesGame, wordIn } from "./orders.ts";

/** Lines that arrive within this time of each other came in one paste. */
const PASTE_MS = 1000;

/** What has been typed and not yet taken, in order. */
export class TypedLines {
  /** Told of each new line, and of the end. There is one reader at a time. */
  onChange = (): void => {};
  private lines: { readonly text: string; readonly at: number }[] = [];
  private ended = false;

  /** A script, unlike a person, writes its lines without waiting for the game. */
  constructor(readonly isScript = false) {}

  /** Null once the input has ended, and undefined until a line comes. */
  get next(): string | null | undefined {
    return this.lines[0]?.text ?? (this.ended ? null : undefined);
  }

  /** Whether the input ends, or quits, after the lines that wait. */
  get leavesLater(): boolean {
    return this.ended || this.lines.some(({ text }) => wordIn(text) === "quit");
  }

  get size(): number {
    return this.lines.length;
  }

  /** Null ends the input. */
  put(text: string | null): void {
    const at = Date.now();
    // A person who tires of waiting for a turn is not held up by shots that were typed ahead.
    if (!this.isScript && leavesGame(text)) this.lines = this.lines.filter((line) => at - line.at < PASTE_MS);
    if (text === null) this.ended = true;
    else this.lines.push({ text, at });
    this.onChange();
  }

  /** Waits for the next line, and takes it. */
  async read(): Promise<string | null> {
    while (this.next === undefined) {
      await new Promise<void>((resolve) => {
        this.onChange = resolve;
      });
    }
    return this.take();
  }

  take(): string | null {
    return this.lines.shift()?.text ?? null;
  }
}
