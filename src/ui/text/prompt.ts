import { createInterface, type Interface } from "node:readline";
import { PassThrough } from "node:stream";
import { TypedLines } from "../../app/play/typed-lines.ts";
import { harmless } from "../../game/text.ts";
import { Keyboard } from "./keyboard.ts";
import { print } from "./output.ts";

/** Lines read ahead of the game before the input is made to wait. */
const READ_AHEAD = 1000;

/** Standard input, a line at a time. On a terminal, pasted text joins the line being typed and never ends it. */
export class Prompt extends TypedLines {
  private readonly reader: Interface;
  private closed = false;
  /** The question that the cursor stands behind. */
  private asking?: string;

  constructor() {
    const { stdin, stdout, env } = process;
    super(!stdin.isTTY);
    this.reader =
      stdin.isTTY && stdout.isTTY && env.TERM !== "dumb"
        ? lineEditor(stdin, stdout)
        : createInterface({ input: stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
    this.reader.setPrompt("");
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
    process.stdout.write(`${question} ${this.reader.line}`);
    // The editor draws the question again when the line is changed.
    this.reader.setPrompt(`${question.trimStart()} `);
    this.asking = question;
  }

  /** Tells a person something on a line of its own, and then repeats the question that it interrupted. */
  interject(text: string): void {
    const question = this.isScript ? undefined : this.asking;
    print(...(question ? [""] : []), text);
    if (question) this.show(question);
  }

  /** The next line, or null once the input has ended or the time is up. */
  ask(question: string, timeoutMs?: number): Promise<string | null> {
    const timer = timeoutMs === undefined ? undefined : setTimeout(() => this.put(null), timeoutMs);
    this.show(question);
    return this.read().finally(() => clearTimeout(timer));
  }

  override take(): string | null {
    const line = super.take();
    this.asking = undefined;
    this.reader.setPrompt("");
    if (this.size === 0 && !this.closed) this.reader.resume();
    // A terminal has echoed the line already; a transcript of a pipe should read the same.
    if (line === null || this.isScript) process.stdout.write(`${harmless(line?.slice(0, 80) ?? "")}\n`);
    return line;
  }

  close(): void {
    this.reader.close();
  }
}

/** The terminal's own line editing cannot tell a paste from keys, so readline does the editing. */
function lineEditor(input: NodeJS.ReadStream, output: NodeJS.WriteStream): Interface {
  const typed = new PassThrough();
  // A history would show the next player where the last one placed their ships.
  const editor = createInterface({ input: typed, output, terminal: true, historySize: 0 });
  const close = (): void => editor.close();
  const keyboard = new Keyboard(input, output, {
    keys: (text) => typed.write(text),
    paste: (text) => typed.write(text),
    end: close,
  });
  editor.on("SIGINT", () => process.emit("SIGINT"));
  editor.on("SIGTSTP", () => {
    keyboard.suspend();
    editor.prompt(true);
  });
  editor.once("close", () => {
    process.off("exit", close);
    keyboard.close();
  });
  process.prependListener("exit", close);
  keyboard.open();
  return editor;
}
