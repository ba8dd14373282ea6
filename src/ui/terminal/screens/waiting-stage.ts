import type { WaitingView } from "../../../app/platform.ts";
import type { Screen } from "../../../app/screen.ts";
import { wrapped } from "../../../app/words/line.ts";
import type { Key, Pane, PaneSize, Stage } from "../pane.ts";
import { footer, overlay } from "../widgets.ts";

/** Some lines to read while another machine is waited for. */
export class WaitingStage implements Stage {
  /** In the place of the lines, on a screen too low for both. */
  private showsCode = false;

  constructor(private readonly screen: Screen<WaitingView>) {}

  press({ name }: Key): void {
    if (name === "escape" || name === "q") this.screen.go({ type: "back" });
    else if (name === "c") this.showsCode = !this.showsCode;
  }

  interrupt(): void {
    this.screen.go({ type: "quit" });
  }

  draw(size: PaneSize): Pane[] {
    const { title, lines: texts, qrCode = [] } = this.screen.view();
    const lines = texts.flatMap((text) => (text ? wrapped(text, Math.min(74, size.width - 4)) : [[]]));
    const both = [[], ...lines, [], ...qrCode];
    const fits = qrCode.length === 0 || both.length + 3 <= size.height;
    const shown = fits ? both : this.showsCode ? qrCode : [[], ...lines, []];
    const toggle = fits ? [] : [["c", this.showsCode ? "the lines" : "QR code"] as const];
    return [overlay(title, shown, size), footer([], [...toggle, ["Esc", "give up"]], size)];
  }
}
