import { type Line, STYLE } from "../../app/words/line.ts";
import type { Pane, PaneSize } from "./pane.ts";

const LETTERS = [
  "██▀▀▄  ▄█▀▀▄  ▀▀██▀▀ ▀▀██▀▀ ██     ██▀▀▀",
  "██▀▀▄  ██▄▄█    ██     ██   ██     ██▀▀ ",
  "██▄▄▀  ██  █    ██     ██   ██▄▄▄  ██▄▄▄",
];
const MOTTO = "Every game is a log.";

/** Above something of this height, the two together in the middle of the screen. Nothing if there is no room. */
export function logoPane(size: PaneSize, below: number): Pane | undefined {
  const width = LETTERS[0].length;
  const lines: Line[] = [
    ...LETTERS.map((row): Line => [[row, STYLE.accent]]),
    [[MOTTO.padStart((width + MOTTO.length) >> 1), STYLE.faint]],
    [],
  ];
  const top = (size.height - 1 - lines.length - below) >> 1;
  return top >= 0 && width <= size.width
    ? { left: (size.width - width) >> 1, top, width, height: lines.length, lines }
    : undefined;
}
