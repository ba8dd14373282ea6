import type { AimIntent } from "../../app/play/intents.ts";
import { flowed, STYLE, tabulated, widthOf, wrapped } from "../../app/words/line.ts";
import { rulesInWords } from "../../app/words/words.ts";
import type { Rules } from "../../game/events.ts";
import { isSalvo } from "../../game/turns.ts";
import type { Pane, PaneSize } from "./pane.ts";
import { HELP_TITLE, type KeyHint, overlay, paintedLegend, usable } from "./widgets.ts";

export function playingKeys(rules: Rules, offersOthers: boolean): KeyHint[] {
  const only = (wanted: boolean, hint: KeyHint): KeyHint[] => (wanted ? [hint] : []);
  const aiming: Record<AimIntent["type"], KeyHint[]> = {
    "aim.choose": [["A7 Enter", "fire at a square (a7, 7a and A 7 work too)"]],
    "aim.toggle": [
      ["arrows, Enter", "aim, and fire"],
      ["click", "fire at a square of the enemy's waters"],
    ],
    "aim.undo": only(isSalvo(rules), ["Backspace", "take a square of the salvo back"]),
    "aim.hint": [["hint", "show the odds of each square (the log notes it)"]],
    "aim.mistyped": [],
  };
  return [
    ...Object.values(aiming).flat(),
    ["resign", "give the game up"],
    ...only(offersOthers, ["o, in this help", "a new game, against an opponent of your choice"]),
    ["Esc", "go to the menu"],
    ["q, Ctrl-C", "leave: every move is saved already"],
  ];
}

export function helpOverlay(all: readonly KeyHint[], rules: Rules, size: PaneSize): Pane {
  const keys = usable(all, size);
  const width = Math.min(68, size.width - 4);
  const table = tabulated(keys.map(([key, action]) => [[key, STYLE.strong], action]));
  const marks =
    "Your hits are green, and the enemy's red. [ ] or a line under it marks the latest shot, and dark water is proved empty.";
  const lines = [
    ...wrapped(rulesInWords(rules), width),
    [],
    ...(table.every((line) => widthOf(line) <= width)
      ? table
      : keys.flatMap(([key, action]) => wrapped(`${key}: ${action}`, width))),
    [],
    ...flowed(paintedLegend(rules.close), width),
    ...wrapped(marks, width, STYLE.faint),
  ];
  return overlay(HELP_TITLE, lines, size);
}
