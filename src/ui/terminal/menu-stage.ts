import { type Line, STYLE } from "../line.ts";
import { clamp, contains, type Key, type Pane, type Size, type Stage } from "./pane.ts";
import { footer, type Hint, listLines, overlay } from "./widgets.ts";

export interface Menu {
  readonly title: string;
  readonly items: readonly Line[];
  /** The keys that choose, besides Enter and a click, which count as `enter`. */
  readonly hints: readonly Hint[];
  /** Drawn behind the menu. */
  readonly backdrop?: Stage;
  choose(index: number, key: string): void;
  cancel(): void;
  interrupt(): void;
}

/** A list to pick from. */
export class MenuStage implements Stage {
  private chosen = 0;
  private drawn?: Pane;

  constructor(private readonly menu: Menu) {}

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
    else if (name === "escape" || name === "q") this.menu.cancel();
    else this.menu.choose(this.chosen, name);
  }

  click(x: number, y: number): void {
    const { drawn } = this;
    if (!drawn || !contains({ ...drawn, top: drawn.top + 1, height: drawn.height - 2 }, x, y)) return;
    const marked = drawn.lines.findIndex((line) => line[1]?.[0] === ">");
    this.chosen += y - drawn.top - 1 - marked;
    this.menu.choose(this.chosen, "enter");
  }

  interrupt(): void {
    this.menu.interrupt();
  }

  draw(size: Size): Pane[] {
    const { title, items, hints, backdrop } = this.menu;
    this.drawn = overlay(
      title,
      listLines(items.length, this.chosen, size.height - 4, (index) => items[index]),
      size,
    );
    const position: Line = [[`${this.chosen + 1} of ${items.length}`, STYLE.faint]];
    return [
      ...(backdrop?.draw(size) ?? []),
      this.drawn,
      footer(position, [["↑↓", "choose"], ...hints, ["q", "close"]], size),
    ];
  }
}
