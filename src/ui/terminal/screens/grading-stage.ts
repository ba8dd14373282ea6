import type { GradingScreen } from "../../../app/stats/stats-view.ts";
import { type Line, STYLE, wrapped } from "../../../app/words/line.ts";
import type { Stage } from "../pane.ts";
import type { Terminal } from "../terminal.ts";
import { footer, type KeyHint, overlay } from "../widgets.ts";

/** Grading that is over sooner than this needs no screen. */
const SHOW_AFTER_MS = 200;
const HINTS: readonly KeyHint[] = [
  ["Enter", "go on with these"],
  ["Esc", "back"],
  ["q", "quit"],
];

/** How far the grading of saved games has come. */
export function showGrading(terminal: Terminal, screen: GradingScreen): void {
  const stage: Stage = {
    press({ name }) {
      if (name === "enter") screen.send({ type: "skipRest" });
      else if (name === "escape") screen.go({ type: "back" });
      else if (name === "q") stage.interrupt();
    },
    interrupt: () => screen.go({ type: "quit" }),
    draw(size) {
      const { title, done, total, progress, about } = screen.view();
      const width = Math.max(1, Math.min(50, size.width - 4));
      const filled = Math.round((width * done) / total);
      const bar: Line = [
        ["█".repeat(filled), STYLE.accent],
        ["░".repeat(width - filled), STYLE.faint],
      ];
      return [
        overlay(title, [[], bar, [progress], [], ...wrapped(about, width, STYLE.faint)], size),
        footer([], HINTS, size),
      ];
    },
  };
  const timer = setTimeout(() => terminal.show(stage), SHOW_AFTER_MS);
  screen.subscribe(terminal.redraw);
  screen.signal.addEventListener("abort", () => clearTimeout(timer));
}
