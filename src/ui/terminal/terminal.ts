import { createRequire } from "node:module";
import { PassThrough } from "node:stream";
import type * as Blessed from "blessed";
import { clipped, formatLine, type Ink, STYLE } from "../line.ts";
import type { Key, Pane, Stage } from "./pane.ts";

// `require`, because importing would make Node scan all of blessed for named exports first.
const blessed: typeof Blessed & { Tput: { ipaths: string[] } } = createRequire(import.meta.url)("blessed");

const MOUSE_ON = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1000l";
// biome-ignore lint/suspicious/noControlCharactersInRegex: a mouse report is an escape sequence.
const MOUSE_REPORT = /(\x1b\[<\d+;\d+;\d+[mM])/;
const WHEEL: Readonly<Record<number, string>> = { 64: "up", 65: "down" };

/** The full screen: blessed, kept to drawing panes and naming keys, and always put back as it was found. */
export class Terminal {
  private readonly screen: Blessed.Widgets.Screen;
  private readonly boxes: Record<"bare" | "framed", Blessed.Widgets.BoxElement>[] = [];
  // Blessed drops every key that arrives together with a mouse report, so it is given only the keys.
  private readonly keys = new PassThrough();
  private stage?: Stage;
  private drawing?: NodeJS.Immediate;

  constructor(
    private readonly input: NodeJS.ReadStream,
    private readonly output: NodeJS.WriteStream,
    private readonly ink: Ink,
  ) {
    // Blessed cannot compile newer terminfo entries, and says so on the screen. Its own copy is silent.
    blessed.Tput.ipaths.length = 0;
    const program = blessed.program({
      input: this.keys,
      output,
      terminal: "xterm-256color",
      tput: true,
      buffer: true,
    } as object);
    this.screen = blessed.screen({ program, fullUnicode: true, forceUnicode: true });
    Object.assign((this.screen as unknown as { tput: object }).tput, { brokenACS: true });
    program.on("keypress", (text: string | undefined, key: Blessed.Widgets.Events.IKeyEventArg) =>
      this.press(text, key),
    );
    this.screen.on("resize", this.redraw);
    input.on("data", this.receive).on("end", this.interrupt);
    process.prependListener("exit", this.close).on("SIGTSTP", this.suspend).on("SIGCONT", this.takeOver);
    this.takeOver();
  }

  show(stage: Stage): void {
    this.stage = stage;
    this.redraw();
  }

  /** However often this is called, one frame is drawn, after the moves that are under way. */
  readonly redraw = (): void => {
    this.drawing ??= setImmediate(() => this.draw());
  };

  readonly close = (): void => {
    clearImmediate(this.drawing);
    this.stage = undefined;
    process.off("exit", this.close).off("SIGTSTP", this.suspend).off("SIGCONT", this.takeOver);
    this.input.off("data", this.receive).off("end", this.interrupt);
    this.handBack();
    this.screen.destroy();
  };

  /** Draws the stage now. */
  draw(): void {
    clearImmediate(this.drawing);
    this.drawing = undefined;
    if (!this.stage) return;
    const panes = this.stage.draw({ width: this.screen.cols, height: this.screen.rows });
    for (const pair of this.boxes) for (const box of Object.values(pair)) box.hidden = true;
    for (const [index, pane] of panes.entries()) this.paint(pane, index);
    this.screen.clearRegion(0, this.screen.cols, 0, this.screen.rows);
    this.screen.render();
    this.screen.program.flush();
  }

  private paint({ left, top, width, height, lines, label }: Pane, index: number): void {
    const inset = label === undefined ? 0 : 2;
    this.boxes[index] ??= { framed: this.box(true), bare: this.box(false) };
    if (width <= inset || height <= inset) return;
    const box = this.boxes[index][inset ? "framed" : "bare"];
    Object.assign(box.position, { left, top, width, height });
    box.hidden = false;
    if (label !== undefined)
      box.setLabel(label && formatLine(clipped([[` ${label} `, STYLE.strong]], width - 4), this.ink));
    box.setContent(
      lines
        .slice(0, height - inset)
        .map((line) => formatLine(clipped(line, width - inset), this.ink))
        .join("\n"),
    );
  }

  private box(framed: boolean): Blessed.Widgets.BoxElement {
    const border = framed
      ? { border: "line" as const, style: this.ink === "color" ? { border: { fg: STYLE.faint.color } } : {} }
      : {};
    return blessed.box({ parent: this.screen, hidden: true, wrap: false, ...border });
  }

  private readonly receive = (data: Buffer): void => {
    for (const piece of data.toString("latin1").split(MOUSE_REPORT)) {
      if (!MOUSE_REPORT.test(piece)) this.keys.emit("data", Buffer.from(piece, "latin1"));
      else if (piece.endsWith("M")) this.mouseDown(piece.match(/\d+/g)?.map(Number) ?? []);
    }
    this.redraw();
  };

  private mouseDown([button, x, y]: number[]): void {
    if (button === 0) this.stage?.click?.(x - 1, y - 1);
    else if (WHEEL[button]) this.stage?.press({ name: WHEEL[button] });
  }

  private press(
    text: string | undefined,
    { full, ctrl, meta }: Blessed.Widgets.Events.IKeyEventArg & { meta: boolean },
  ): void {
    const printable = text !== undefined && text >= " " && text !== "\x7f" && !ctrl && !meta;
    const key: Key = printable ? { name: text, text } : { name: full === "linefeed" ? "enter" : full };
    if (key.name === "C-c" || key.name === "C-d") this.interrupt();
    else if (key.name === "C-z") this.suspend();
    else if (key.name === "C-l") this.screen.realloc();
    // The Enter key comes twice, as "enter" and as "return".
    else if (key.name !== "return") this.stage?.press(key);
  }

  private readonly interrupt = (): void => this.stage?.interrupt();

  private readonly suspend = (): void => {
    if (process.platform === "win32") return;
    this.handBack();
    // The whole group stops, so that the shell takes over from `npm start` too. This returns on `fg`.
    process.off("SIGTSTP", this.suspend);
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", this.suspend);
    this.takeOver();
  };

  private readonly takeOver = (): void => {
    (this.screen as unknown as { enter(): void }).enter();
    this.screen.program.flush();
    this.output.write(MOUSE_ON);
    this.input.setRawMode(true).resume();
    // The window may have changed size meanwhile.
    this.output.emit("resize");
    this.redraw();
  };

  private handBack(): void {
    try {
      this.output.write(MOUSE_OFF);
      (this.screen as unknown as { leave(): void }).leave();
      this.input.setRawMode(false).pause();
    } catch {
      // The terminal has hung up: there is nothing left to restore.
    }
  }
}
