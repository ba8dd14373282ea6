import type { Game } from "../../core/game.ts";
import { legend } from "../board.ts";
import { flowed, type Line, STYLE, tabulated, widthOf, wrapped } from "../line.ts";
import { rulesInWords } from "../words.ts";

export function helpLines({ rules }: Game, offersOthers: boolean, width: number): Line[] {
  const keys = [
    ["A7 Enter", "fire at a square (a7, 7a and A 7 work too)"],
    ["arrows, Enter", "aim, and fire"],
    ["click", "fire at a square of the enemy's waters"],
    ["hint", "show the odds of each square (the log notes it)"],
    ["resign", "give the game up"],
    ...(offersOthers ? [["o, in this help", "a new game, against an opponent of your choice"]] : []),
    ["q, Ctrl-C", "leave: every move is saved already"],
  ];
  const table = tabulated(keys.map(([key, action]) => [[key, STYLE.strong], action]));
  return [
    ...wrapped(rulesInWords(rules), width),
    [],
    ...(table.every((line) => widthOf(line) <= width)
      ? table
      : keys.flatMap(([key, action]) => wrapped(`${key}: ${action}`, width))),
    [],
    ...flowed([...legend(rules.close), [["[ ] or underlined: the latest shots", STYLE.faint]]], width),
  ];
}
