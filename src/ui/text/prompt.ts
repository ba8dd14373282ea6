import { createInterface } from "node:readline";
import { TypedLines } from "../../app/play/typed-lines.ts";
import { harmless } from "../../game/text.ts";
import { print } from "./output.ts";

/** Lines read ahead of the game before the input is made to wait. */
const READ_AHEAD = 1000;

/** Standard input, a line at a time. The terminal does its own editing, which is what screen readers follow best. */
export class Prompt extends TypedLines {
  private readonly reader = createInterface({
    input: process.stdin,
    terminal: false,
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  private closed = false;
  /** The question that the cursor stands behind. */
  private asking?: string;

  constructor() {
    super(!process.stdin.isTTY);
    this.reader.on("line", (line) => {
      this.put(line);
      if (this.size > READ_AHEAD) this.reader.pause();
    });
    this.reader.on("error", () => this.reader.close());
    this.reader.on("close", () => {
      this.closed = true;
      this.put(null);
    });
  }

  show(question: string): void {
    process.stdout.write(`${question} `);
    this.asking = question;
  }

  /** Tells a person something on a line of its own, and then repeats the question that it interrupted. */
  interject(text: string): void {
    const question = this.isScript ? undefined : this.asking;
    print(...(question ? [""] : []), text);
    if (question) this.show(question);
  }

  /** The next line, or null once the input has ended or the patience, in milliseconds, has run out. */
  ask(question: string, patience?: number): Promise<string | null> {
    const timer = patience === undefined ? undefined : setTimeout(() => this.put(null), patience);
    this.show(question);
    return this.read().finally(() => clearTimeout(timer));
  }

  override take(): string | null {
    const line = super.take();
    this.asking = undefined;
    if (this.size === 0 && !this.closed) this.reader.resume();
    // A terminal has echoed the line already; a transcript of a pipe should read the same.
    if (line === null || this.isScript) process.stdout.write(`${harmless(line?.slice(0, 80) ?? "")}\n`);
    return line;
  }

  close(): void {
    this.reader.close();
  }
}
