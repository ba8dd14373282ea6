import { createInterface } from "node:readline";
import { harmless } from "../../core/text.ts";
import { Inbox } from "../inbox.ts";

/** Lines read ahead of the game before the input is made to wait. */
const READ_AHEAD = 1000;

/** Standard input, a line at a time. The terminal does its own editing, which is what screen readers follow best. */
export class Prompt {
  private readonly lines = new Inbox<string | null>();
  private readonly reader = createInterface({
    input: process.stdin,
    terminal: false,
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  private ended = false;

  constructor() {
    this.reader.on("line", (line) => {
      this.lines.put(line);
      if (this.lines.size > READ_AHEAD) this.reader.pause();
    });
    this.reader.on("error", () => this.reader.close());
    this.reader.on("close", () => {
      this.ended = true;
      this.lines.put(null);
    });
  }

  /** The next line, or null once the input has ended. */
  async ask(question: string): Promise<string | null> {
    if (this.ended && this.lines.size === 0) return null;
    process.stdout.write(`${question} `);
    if (!this.ended && this.lines.size === 0) this.reader.resume();
    const line = await this.lines.take();
    // A terminal has echoed the line already; a transcript of a pipe should read the same.
    if (line === null || !process.stdin.isTTY)
      process.stdout.write(`${harmless(line?.slice(0, 80) ?? "")}\n`);
    return line;
  }

  close(): void {
    this.reader.close();
  }
}
