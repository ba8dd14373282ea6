import { createInterface, type Interface } from "node:readline";
import { PassThrough } from "node:stream";
import { leavesGame, wordIn } from "../../app/play/orders.ts";
import type { Screen } from "../../app/screen.ts";
import { sanitize } from "../../game/text.ts";
import { Keyboard } from "./keyboard.ts";
import { print } from "./output.ts";

/** Lines read ahead of the game before the input is made to wait. */
const READ_AHEAD = 1000;
/** Lines that arrive within this time of each other were typed as one batch. */
const BATCH_MS = 1000;

/** What a dialogue does with the next line. Null is the end of the input. */
export interface Question {
  /** The question to print. Without one, the line is read with no prompt. */
  readonly text?: string;
  answer(line: string | null): void;
  /** The line is taken only after this long, unless the screen changes first. */
  readonly delayMs?: number;
  /** After this long without a line, the input counts as ended. */
  readonly timeoutMs?: number;
}

/** Standard input, a line at a time. On a terminal, pasted text joins the line being typed and never ends it. */
export class Prompt {
  /** A script, unlike a person, writes its lines without waiting for the game. */
  readonly isScript = !process.stdin.isTTY;
  private lines: { readonly text: string; readonly at: number }[] = [];
  private onLine = (): void => {};
  private readonly reader: Interface;
  private closed = false;
  /** The question that is waiting for an answer. */
  private asking?: string;

  constructor() {
    const { stdin, stdout, env } = process;
    this.reader =
      stdin.isTTY && stdout.isTTY && env.TERM !== "dumb"
        ? lineEditor(stdin, stdout)
        : createInterface({ input: stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
    this.reader.setPrompt("");
    this.reader.on("line", (line) => {
      this.put(line);
      if (this.lines.length > READ_AHEAD) this.reader.pause();
    });
    this.reader.on("error", () => this.reader.close());
    this.reader.on("close", () => {
      this.closed = true;
      this.put(null);
    });
  }

  /** Null once the input has ended, and undefined until a line comes. */
  get next(): string | null | undefined {
    return this.lines[0]?.text ?? (this.closed ? null : undefined);
  }

  /** Whether the input ends, or quits, after the lines that wait. */
  get leavesLater(): boolean {
    return this.closed || this.lines.some(({ text }) => wordIn(text) === "quit");
  }

  /** Talks for as long as the screen is up. After every change and every line, `nextQuestion` prints what is new and says what to ask. */
  converse(
    { subscribe, signal }: Pick<Screen<unknown>, "subscribe" | "signal">,
    nextQuestion: () => Question | undefined,
  ): void {
    let _stepping: NodeJS.Immediate | undefined;
    let timer: NodeJS.Timeout | undefined;
    // Changes in the same tick are printed together.
    const look = (): void => {
      _stepping ??= setImmediate(step);
    };
    const step = (): void => {
      _stepping = undefined;
      clearTimeout(timer);
      const question = signal.aborted ? undefined : nextQuestion();
      if (!question) return;
      const { text, delayMs, timeoutMs } = question;
      const answer = (): void => {
        question.answer(this.take());
        look();
      };
      if (text && text !== this.asking) this.show(text);
      if (this.next === undefined) timer = timeoutMs ? setTimeout(() => this.close(), timeoutMs) : undefined;
      else if (delayMs) timer = setTimeout(answer, delayMs);
      else answer();
    };
    this.onLine = look;
    subscribe(look);
    signal.addEventListener("abort", () => clearTimeout(timer));
    look();
  }

  private show(question: string): void {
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

  private put(text: string | null): void {
    const at = Date.now();
    // A quit is handled at once, even if shots were typed before it.
    if (!this.isScript && leavesGame(text)) this.lines = this.lines.filter((line) => at - line.at < BATCH_MS);
    if (text !== null) this.lines.push({ text, at });
    this.onLine();
  }

  private take(): string | null {
    const line = this.lines.shift()?.text ?? null;
    this.asking = undefined;
    this.reader.setPrompt("");
    if (this.lines.length === 0 && !this.closed) this.reader.resume();
    // A terminal has echoed the line already; a transcript of a pipe should read the same.
    if (line === null || this.isScript) process.stdout.write(`${sanitize(line?.slice(0, 80) ?? "")}\n`);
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
