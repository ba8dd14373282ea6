import { type Line, wrapped } from "../../../app/words/line.ts";
import type { Key, Pane, Size, Stage } from "../pane.ts";
import { footer, overlay } from "../widgets.ts";

/** Some lines to read while another machine is waited for. */
export class WaitingStage implements Stage {
  /** In the place of the lines, on a screen too low for both. */
  private showsCode = false;

  constructor(
    private readonly title: string,
    private readonly lines: readonly string[],
    private readonly qrCode: readonly Line[],
    private readonly giveUp: (how: "back" | "quit") => void,
  ) {}

  press({ name }: Key): void {
    if (name === "escape" || name === "q") this.giveUp("back");
    else if (name === "c") this.showsCode = !this.showsCode;
  }

  interrupt(): void {
    this.giveUp("quit");
  }

  draw(size: Size): Pane[] {
    const lines = this.lines.flatMap((text) => (text ? wrapped(text, Math.min(74, size.width - 4)) : [[]]));
    const { qrCode } = this;
    const both = [[], ...lines, [], ...qrCode];
    const fits = qrCode.length === 0 || both.length + 3 <= size.height;
    const shown = fits ? both : this.showsCode ? qrCode : [[], ...lines, []];
    const toggle = fits ? [] : [["c", this.showsCode ? "the lines" : "QR code"] as const];
    return [overlay(this.title, shown, size), footer([], [...toggle, ["Esc", "give up"]], size)];
  }
}
