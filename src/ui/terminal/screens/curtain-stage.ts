import type { PlayPresenter } from "../../../app/play/play-presenter.ts";
import type { TypedLines } from "../../../app/play/typed-lines.ts";
import { STYLE, wrapped } from "../../../app/words/line.ts";
import type { Key, Pane, Size, Stage } from "../pane.ts";
import { footer, overlay } from "../widgets.ts";

/** Hides both fleets while the keyboard changes hands. */
export class CurtainStage implements Stage {
  /** A shot that the last player aims or types ends in Enter too, which must not lift the curtain. */
  private isBare = true;

  constructor(
    private readonly game: PlayPresenter,
    private readonly orders: TypedLines,
  ) {}

  press({ name }: Key): void {
    if (name === "enter" && this.isBare) this.orders.put("");
    else if (name === "escape") void this.game.leave({ type: "home" });
    else if (name === "q") this.interrupt();
    this.isBare = name === "enter";
  }

  interrupt(): void {
    void this.game.leave();
  }

  draw(size: Size): Pane[] {
    const { recap, call } = this.game.handOver;
    const width = Math.min(60, size.width - 4);
    const told = recap.flatMap((text) => wrapped(text, width)).slice(-Math.max(1, size.height - 8));
    const hints = [
      ["Enter", "show my fleet"],
      ["Esc", "menu"],
      ["q", "quit"],
    ] as const;
    return [
      overlay(
        "Pass the keyboard",
        [
          [],
          ...told,
          ...(told.length > 0 ? [[]] : []),
          ...wrapped(call("press Enter"), width, STYLE.accent),
          [],
        ],
        size,
      ),
      footer([], hints, size),
    ];
  }
}
