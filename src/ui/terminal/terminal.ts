import { PassThrough } from "node:stream";
import type * as Blessed from "blessed";
import type { Ink } from "../../app/words/line.ts";
import { Keyboard } from "../text/keyboard.ts";
import { holdWarnings } from "../text/output.ts";
import { type BlessedScreen, blessed } from "./blessed.ts";
import { writeCells } from "./cells.ts";
import { linesOf } from "./frame.ts";
import type { Key, Pane, Stage } from "./pane.ts";

const MOUSE_ON = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1000l";
// biome-ignore lint/suspicious/noControlCharactersInRegex: a mouse report is an escape sequence.
const MOUSE_REPORT = /(\x1b\[<\d+;\d+;\d+[mM])/;
const NUMERIC_KEYPAD = "\x1b>";
// biome-ignore lint/suspicious/noControlCharactersInRegex: a keypad key in application mode, which blessed drops.
const KEYPAD_KEY = /\x1bO([j-yMX])/g;
const WHEEL: Readonly<Record<number, string>> = { 64: "up", 65: "down" };
/** A key should be answered within 16 ms, and one more move and the drawing take the rest. */
const REDRAW_AFTER_MS = 4;
const DOUBLE_CLICK_MS = 400;

/** The full screen. Blessed draws the panes and names the keys. The terminal is restored however the process ends. */
export class Terminal {
  private readonly screen: BlessedScreen;
  private readonly boxes: Blessed.Widgets.BoxElement[] = [];
  // Blessed drops every key that arrives together with a mouse report, so it is given only the keys.
  private readonly keys = new PassThrough();
  private panes: readonly Pane[] = [];
  private readonly keyboard: Keyboard;
  private afterReturn = false;
  private readonly releaseWarnings = holdWarnings();
  private stageNow?: () => Stage;
  private hasMouse = false;
  private drawing?: NodeJS.Immediate;
  /** When the first key since the last frame arrived. */
  private heardAt?: number;
  private lastClick?: { x: number; y: number; at: number; stage?: Stage };

  constructor(
    input: NodeJS.ReadStream,
    private readonly output: NodeJS.WriteStream,
    private readonly ink: Ink,
    private readonly mouse = true,
  ) {
    const program = blessed.program({
      input: this.keys,
      output,
      terminal: "xterm-256color",
      tput: true,
      buffer: true,
    } as object);
    this.screen = blessed.screen({ program, fullUnicode: true, forceUnicode: true });
    Object.assign(this.screen.tput, { brokenACS: true });
    program.on("keypress", (text: string | undefined, key: Blessed.Widgets.Events.IKeyEventArg) =>
      this.press(text, key),
    );
    this.screen.on("resize", this.redraw);
    this.keyboard = new Keyboard(input, output, {
      keys: (text) => this.receive(text),
      paste: (text) => this.paste(text),
      end: () => this.stage?.interrupt(),
      acquired: () => this.enterScreen(),
      releasing: () => this.leaveScreen(),
    });
    process.prependListener("exit", this.close);
    this.keyboard.open();
  }

  /** A function is asked for the stage at every key and every frame. */
  show(stage: Stage | (() => Stage)): void {
    this.stageNow = typeof stage === "function" ? stage : () => stage;
    this.redraw();
  }

  /** However often this is called, one frame is drawn, after the moves that are under way. */
  readonly redraw = (): void => {
    this.drawing ??= setImmediate(() => this.draw());
  };

  /** Redraws between moves: at once if a key has waited too long for their end, as in a long salvo. */
  readonly keepUp = (): void => {
    if (this.heardAt !== undefined && performance.now() - this.heardAt > REDRAW_AFTER_MS) this.draw();
    this.redraw();
  };

  ring(): void {
    this.output.write("\x07");
  }

  readonly close = (): void => {
    clearImmediate(this.drawing);
    this.stageNow = undefined;
    process.off("exit", this.close);
    this.keyboard.close();
    this.screen.destroy();
    this.releaseWarnings();
  };

  private get stage(): Stage | undefined {
    return this.stageNow?.();
  }

  private draw(): void {
    clearImmediate(this.drawing);
    this.drawing = this.heardAt = undefined;
    const { stage, screen, ink, mouse } = this;
    if (!stage) return;
    // A stage that takes no clicks leaves the mouse to the terminal, so that a line to join with can be copied.
    const wantsMouse = mouse && !!stage.click;
    if (wantsMouse !== this.hasMouse) this.output.write(wantsMouse ? MOUSE_ON : MOUSE_OFF);
    this.hasMouse = wantsMouse;
    this.panes = stage.draw({ width: screen.cols, height: screen.rows, ink, mouse });
    for (const box of this.screen.children as Blessed.Widgets.BoxElement[]) box.hidden = true;
    for (const [index, pane] of this.panes.entries()) this.arrange(pane, index);
    this.screen.clearRegion(0, this.screen.cols, 0, this.screen.rows);
    this.screen.render();
    this.screen.program.flush();
  }

  private arrange({ left, top, width, height }: Pane, index: number): void {
    this.boxes[index] ??= this.box(index);
    Object.assign(this.boxes[index].position, { left, top, width, height });
    this.boxes[index].hidden = width <= 0 || height <= 0;
  }

  /** Blessed clears the box, and then the pane's lines go in. */
  private box(index: number): Blessed.Widgets.BoxElement {
    const box = blessed.box({ parent: this.screen, hidden: true });
    box.on("render", () => {
      const pane = this.panes[index];
      for (const [offset, line] of linesOf(pane).entries()) {
        const row = this.screen.lines[pane.top + offset];
        if (row) writeCells(row, pane.left, line, this.ink);
      }
    });
    return box;
  }

  private receive(text: string): void {
    this.heardAt ??= performance.now();
    for (const piece of text.replace(KEYPAD_KEY, keypadCharacter).split(MOUSE_REPORT)) {
      if (!MOUSE_REPORT.test(piece)) this.keys.emit("data", Buffer.from(piece));
      else if (piece.endsWith("M")) this.mouseDown(piece.match(/\d+/g)?.map(Number) ?? []);
    }
    this.redraw();
  }

  private paste(text: string): void {
    if (text) this.stage?.paste?.(text);
    this.redraw();
  }

  private mouseDown([button, x, y]: number[]): void {
    if (button === 0) this.click(x - 1, y - 1);
    else if (WHEEL[button]) this.stage?.press({ name: WHEEL[button] });
  }

  /** The second half of a double click would land on the screen that the first half opened. */
  private click(x: number, y: number): void {
    const { stage, lastClick: last } = this;
    const at = performance.now();
    if (last?.x === x && last.y === y && last.stage !== stage && at - last.at < DOUBLE_CLICK_MS) return;
    this.lastClick = { x, y, at, stage };
    stage?.click?.(x, y);
  }

  private press(
    text: string | undefined,
    { full, ctrl, meta }: Blessed.Widgets.Events.IKeyEventArg & { meta: boolean },
  ): void {
    // The Enter key comes as "enter" and then as "return". Some terminals add a line feed.
    const repeated = full === "return" || (full === "linefeed" && this.afterReturn);
    this.afterReturn = full === "return";
    this.lastClick = undefined;
    if (repeated) return;
    const printable = text !== undefined && text >= " " && text !== "\x7f" && !ctrl && !meta;
    const key: Key = printable
      ? { name: text.toLowerCase(), text }
      : { name: full === "linefeed" ? "enter" : full };
    if (key.name === "C-c" || key.name === "C-d") this.stage?.interrupt();
    else if (key.name === "C-z") this.keyboard.suspend();
    else if (key.name === "C-l") this.screen.realloc();
    else this.stage?.press(key);
  }

  private enterScreen(): void {
    // A stopped process is not told of a new window size, and Node looks it up only on this signal.
    process.emit("SIGWINCH");
    this.screen.enter();
    this.screen.program.flush();
    this.output.write((this.hasMouse ? MOUSE_ON : "") + NUMERIC_KEYPAD);
    // Whatever was on the screen, it is drawn afresh.
    this.output.emit("resize");
    this.redraw();
  }

  private leaveScreen(): void {
    this.output.write(MOUSE_OFF);
    this.screen.leave();
  }
}

/** The keypad sends each of its characters 64 places higher, and "=" as X. */
function keypadCharacter(_: string, code: string): string {
  return code === "X" ? "=" : String.fromCharCode(code.charCodeAt(0) - 64);
}
