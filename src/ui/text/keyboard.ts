import { StringDecoder } from "node:string_decoder";
import { sanitize } from "../../game/text.ts";

const BRACKETED_PASTE_ON = "\x1b[?2004h";
const BRACKETED_PASTE_OFF = "\x1b[?2004l";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
// biome-ignore lint/suspicious/noControlCharactersInRegex: the start of an escape sequence. A bare Esc is a key.
const UNFINISHED_SEQUENCE = /\x1b(\[[<\d;]*|O)$/;
const CTRL_C = "\x03";
const BELL = "\x07";
/** In characters. A longer paste is refused with the bell, since a part of it could name the wrong square. */
const LONGEST_PASTE = 4096;

export interface KeyboardListener {
  /** Typed characters and whole escape sequences. */
  keys(text: string): void;
  /** Pasted text as one line, with no control characters. */
  paste(text: string): void;
  /** The terminal has hung up. */
  end(): void;
  /** Called when the program gets the terminal: at the start, and after each suspension. */
  acquired?(): void;
  /** The terminal is about to go back to the shell. */
  releasing?(): void;
}

/** A terminal's input in raw mode, with pasted text told apart from keys. */
export class Keyboard {
  private readonly decoder = new StringDecoder("utf8");
  /** The end of the last read, where it may be the first part of an escape sequence. */
  private unfinished = "";
  /** Set while a paste is arriving. */
  private pasted?: string;

  constructor(
    private readonly input: NodeJS.ReadStream,
    private readonly output: NodeJS.WriteStream,
    private readonly listener: KeyboardListener,
  ) {}

  open(): void {
    this.input.on("data", this.receive).on("end", this.listener.end);
    process.on("SIGTSTP", this.suspend).on("SIGCONT", this.acquire);
    this.acquire();
  }

  /** Leaves the terminal as it was found. */
  close(): void {
    process.off("SIGTSTP", this.suspend).off("SIGCONT", this.acquire);
    this.input.off("data", this.receive).off("end", this.listener.end);
    this.release();
  }

  readonly suspend = (): void => {
    if (process.platform === "win32") return;
    this.release();
    // The whole group stops, so that the shell takes over from `npm start` too. This returns on `fg`.
    process.off("SIGTSTP", this.suspend);
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", this.suspend);
    this.acquire();
  };

  private readonly acquire = (): void => {
    // This comes first: after `bg` it stops the process again, before it can draw over the shell.
    this.input.setRawMode(true).resume();
    this.output.write(BRACKETED_PASTE_ON);
    this.listener.acquired?.();
  };

  private release(): void {
    try {
      this.output.write(BRACKETED_PASTE_OFF);
      this.listener.releasing?.();
      this.input.setRawMode(false).pause();
    } catch {
      // The terminal has hung up: there is nothing left to restore.
    }
  }

  private readonly receive = (data: Buffer): void => {
    const read = this.decoder.write(data);
    // Ctrl-C on its own is the way out of a paste whose end never comes.
    if (read === CTRL_C) [this.pasted, this.unfinished] = [undefined, ""];
    let rest = this.unfinished + read;
    this.unfinished = "";
    while (rest) rest = this.pasted === undefined ? this.readKeys(rest) : this.readPaste(rest);
  };

  /** Reads up to the start of a paste, and returns what follows it. */
  private readKeys(text: string): string {
    const start = text.indexOf(PASTE_START);
    if (start < 0) {
      this.unfinished = UNFINISHED_SEQUENCE.exec(text)?.[0] ?? "";
      this.listener.keys(text.replace(UNFINISHED_SEQUENCE, ""));
      return "";
    }
    this.listener.keys(text.slice(0, start));
    this.pasted = "";
    return text.slice(start + PASTE_START.length);
  }

  /** Reads up to the end of the paste, and returns what follows it. */
  private readPaste(text: string): string {
    const end = text.indexOf(PASTE_END);
    if (end < 0) {
      this.pasted = (this.pasted + text.slice(0, -PASTE_END.length)).slice(0, LONGEST_PASTE + 1);
      this.unfinished = text.slice(-PASTE_END.length);
      return "";
    }
    const pasted = this.pasted + text.slice(0, end);
    this.pasted = undefined;
    if (pasted.length > LONGEST_PASTE) this.output.write(BELL);
    else this.listener.paste(sanitize(pasted.match(/[^\r\n]+/g)?.join(" ") ?? ""));
    return text.slice(end + PASTE_END.length);
  }
}
