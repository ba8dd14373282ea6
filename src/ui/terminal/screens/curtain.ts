import type { CurtainView, GameScreen } from "../../../app/play/game-view.ts";
import { STYLE, wrapped } from "../../../app/words/line.ts";
import type { Key, Pane, PaneSize, Stage } from "../pane.ts";
import { footer, type KeyHint, overlay } from "../widgets.ts";

const HINTS: readonly KeyHint[] = [
  ["Enter", "show my fleet"],
  ["Esc", "menu"],
  ["q", "quit"],
];

/** Hides both fleets while the keyboard changes hands. */
export class CurtainStage implements Stage {
  /** A shot that the last player aims or types ends in Enter too, which must not lift the curtain. */
  private isBare = true;

  constructor(private readonly screen: GameScreen) {}

  press({ name }: Key): void {
    if (name === "enter" && this.isBare) this.screen.send({ type: "liftCurtain" });
    else if (name === "escape") this.screen.go({ type: "home" });
    else if (name === "q") this.interrupt();
    this.isBare = name === "enter";
  }

  interrupt(): void {
    this.screen.go({ type: "quit" });
  }

  draw(size: PaneSize): Pane[] {
    const { recap, next, call, mayLift } = this.screen.view() as CurtainView;
    const width = Math.min(60, size.width - 4);
    const told = recap.flatMap((text) => wrapped(text, width)).slice(-Math.max(1, size.height - 8));
    const asked = mayLift
      ? wrapped(call.byKey, width, STYLE.accent)
      : wrapped(`${next} is next.`, width, STYLE.faint);
    const lines = [[], ...told, ...(told.length > 0 ? [[]] : []), ...asked, [" ".repeat(width)]];
    return [overlay("Pass the keyboard", lines, size), footer([], HINTS.slice(mayLift ? 0 : 1), size)];
  }
}
