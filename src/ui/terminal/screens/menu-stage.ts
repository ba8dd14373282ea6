import type { Choice, Menu } from "../../../app/display.ts";
import { type Line, padded, STYLE, widthOf, wrapped } from "../../../app/words/line.ts";
import { clamp } from "../../../game/numbers.ts";
import { logoPane } from "../logo.ts";
import { contains, type Key, type Pane, type Size, type Stage } from "../pane.ts";
import { firstInSight, footer, type KeyHint, listLines, overlay } from "../widgets.ts";

/** A list to pick from. */
export class MenuStage implements Stage {
  private chosen: number;
  private drawn?: Pane;

  constructor(
    private readonly menu: Menu,
    private readonly done: (choice: Choice) => void,
    private readonly backdrop?: Stage,
  ) {
    this.chosen = clamp(menu.chosen ?? 0, 0, menu.items.length - 1);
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
    const key = name === "delete" ? "x" : name;
    if (moves[name] !== undefined) this.chosen = clamp(this.chosen + moves[name], 0, last);
    else if (name === "escape") this.finish("back");
    else if (name === "q") this.finish(this.menu.isHome ? "quit" : "back");
    else if (this.menu.hints.some(([hint]) => hint.toLowerCase() === key)) this.finish(key);
  }

  click(x: number, y: number): void {
    const rows = this.drawn && { ...this.drawn, top: this.drawn.top + 1, height: this.drawn.height - 2 };
    if (!rows || !contains(rows, x, y)) return;
    this.chosen = firstInSight(this.menu.items.length, this.chosen, rows.height) + y - rows.top;
    this.finish("enter");
  }

  interrupt(): void {
    this.finish("quit");
  }

  draw(size: Size): Pane[] {
    const { title, items, hints, isHome, notice } = this.menu;
    const widest = items.reduce((most, item) => Math.max(most, widthOf(item)), 0);
    const note = wrapped(notice ?? "", Math.min(76, size.width), STYLE.warning);
    const listed = listLines(items.length, this.chosen, size.height - 4 - 2 * note.length, (index) =>
      padded([" ", ...items[index]], widest + 2),
    );
    const box = overlay(title, listed, size);
    const logo = isHome ? logoPane(size, box.height + note.length) : undefined;
    this.drawn = logo ? { ...box, top: logo.top + logo.height } : box;
    const noteWidth = Math.max(0, ...note.map(widthOf));
    const position: Line = isHome ? [] : [[`${this.chosen + 1} of ${items.length}`, STYLE.faint]];
    const exit: KeyHint = isHome ? ["q", "quit"] : ["Esc", "back"];
    return [
      ...(this.backdrop?.draw(size) ?? []),
      ...(logo ? [logo] : []),
      this.drawn,
      {
        left: (size.width - noteWidth) >> 1,
        top: this.drawn.top + box.height,
        width: noteWidth,
        height: note.length,
        lines: note,
      },
      footer(position, [["↑↓", "choose"], ...hints, exit], size),
    ];
  }

  private finish(key: string): void {
    this.done({ index: this.chosen, key });
  }
}
