/** The machine's reasons and state as lines of text, for the full screen and line mode. */
import { flowed, type Line, STYLE, wrapped } from "../words/line.ts";
import type { DamageView } from "./damage-view.ts";
import type { StateRow, WhyView } from "./machine-view.ts";

/** With `most`, the event's own text is cut to that many rows, so that the guards stay in sight. */
export function whyLines(
  { verdict, isAccepted, text = "", candidates, notes }: WhyView,
  width: number,
  most?: number,
): Line[] {
  return [
    ...wrapped(verdict, width, isAccepted ? STYLE.good : STYLE.bad),
    ...candidates.flatMap(({ arrow, isTaken, guards, actions }) => {
      const verdicts = guards.map(
        ({ name, holds }): Line => [holds ? [`✓ ${name}`, STYLE.plain] : [`✗ ${name}`, STYLE.bad]],
      );
      const title: Line = isTaken
        ? [[`► ${arrow}`, STYLE.accent], `, runs ${actions.join(", ")}`]
        : [`  ${arrow}`, [", not taken", STYLE.faint]];
      return [title, ...flowed(verdicts, width - 4).map((line) => ["    ", ...line])];
    }),
    ...notes.flatMap((note) => wrapped(note, width)),
    ...wrapped(text, width, STYLE.faint).slice(0, most),
  ];
}

export function stateLine({ depth, name, value, isOpen, isChanged }: StateRow): Line {
  return [
    [isChanged ? "•" : " ", STYLE.warning],
    [`${"  ".repeat(depth)}${isOpen === undefined ? " " : isOpen ? "▾" : "▸"} `, STYLE.faint],
    [name, isChanged ? STYLE.warning : STYLE.strong],
    [value && `: ${value}`, isOpen === false ? STYLE.faint : STYLE.plain],
  ];
}

/** The refused line and those after it, by their numbers in the file. */
export function laterLines({ count, lineAt }: DamageView, most = count): Line[] {
  const lines = Array.from({ length: Math.min(count, most) }, (_, index): Line => {
    const { line, text } = lineAt(index);
    return [
      [`${String(line).padStart(4)}${index === 0 ? "!" : " "} `, index === 0 ? STYLE.bad : STYLE.faint],
      text.slice(0, 400),
    ];
  });
  return count > most ? [...lines, [`And ${count - most} more: "lines ${count}" lists them all.`]] : lines;
}
