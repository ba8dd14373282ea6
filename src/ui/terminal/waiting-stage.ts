import { wrapped } from "../line.ts";
import type { Key, Pane, Size, Stage } from "./pane.ts";
import { footer, overlay } from "./widgets.ts";

/** Some lines to read while another machine is waited for. */
export class WaitingStage implements Stage {
  constructor(
    private readonly title: string,
    private readonly lines: readonly string[],
    private readonly giveUp: (how: "back" | "quit") => void,
  ) {}

  press({ name }: Key): void {
    if (name === "escape" || name === "q") this.giveUp("back");
  }

  interrupt(): void {
    this.giveUp("quit");
  }

  draw(size: Size): Pane[] {
    const lines = this.lines.flatMap((text) => (text ? wrapped(text, Math.min(74, size.width - 4)) : [[]]));
    return [overlay(this.title, [[], ...lines, []], size), footer([], [["Esc", "give up"]], size)];
  }
}
