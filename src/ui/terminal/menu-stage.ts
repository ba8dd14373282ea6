import { clamp } from "../../core/numbers.ts";
import type { Choice, Menu } from "../display.ts";
import { type Line, STYLE } from "../line.ts";
import { contains, type Key, type Pane, type Size, type Stage } from "./pane.ts";
import { firstInSight, footer, listLines, overlay } from "./widgets.ts";

/** A list to pick from. */
export class MenuStage implements Stage {
  private chosen: number;
  private drawn?: Pane;

  constructor(
    private readonly menu: Menu,
    private readonly done: (choice?: Choice) => void,
    private readonly backdrop?: Stage,
  ) {
    this.chosen = menu.chosen ?? 0;
  }

  press({ name }: Key): void {
    const last = this.menu.items.length - 1;
    const moves: Record<string, number> = {
      up: -1,
      down: 1,
      pageup: -10,
      pagedown: 10,
      home: -last,
      end: last,
    };
    if (moves[name] !== undefined) this.chosen = clamp(this.chosen + moves[name], 0, last);
    else if (name === "escape" || name === "q") this.done();
    else if (this.menu.hints.some(([key]) => key.toLowerCase() === name))
      this.done({ index: this.chosen, key: name });
  }

  click(x: number, y: number): void {
    const rows = this.drawn && { ...this.drawn, top: this.drawn.top + 1, height: this.drawn.height - 2 };
    if (!rows || !contains(rows, x, y)) return;
    this.done({
      index: firstInSight(this.menu.items.length, this.chosen, rows.height) + y - rows.top,
      key: "enter",
    });
  }

  interrupt(): void {
    this.done();
    this.backdrop?.interrupt();
  }

  draw(size: Size): Pane[] {
    const { title, items, hints } = this.menu;
    this.drawn = overlay(
      title,
      listLines(items.length, this.chosen, size.height - 4, (index) => items[index]),
      size,
    );
    const position: Line = [[`${this.chosen + 1} of ${items.length}`, STYLE.faint]];
    return [
      ...(this.backdrop?.draw(size) ?? []),
      this.drawn,
      footer(position, [["↑↓", "choose"], ...hints, ["q", "close"]], size),
    ];
  }
}
