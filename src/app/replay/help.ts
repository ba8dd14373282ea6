/** The debugger's keys and the commands that they stand for. */
import { type Line, STYLE, tabulated } from "../words/line.ts";

/** A command that ends in a space is only begun: the key opens the prompt. */
export const KEYS: Readonly<Record<string, string>> = {
  right: "next",
  left: "prev",
  down: "next shot",
  up: "prev shot",
  pagedown: "next 30",
  pageup: "prev 30",
  home: "start",
  end: "end",
  h: "next hit",
  H: "prev hit",
  s: "next sunk",
  S: "prev sunk",
  n: "next note",
  N: "prev note",
  w: "next blunder",
  W: "prev blunder",
  t: "next turning",
  T: "prev turning",
  g: "goto ",
  o: "odds",
  m: "heat",
  r: "review",
  " ": "play",
  "+": "faster",
  "=": "faster",
  "-": "slower",
  v: "view",
  1: "view p1",
  2: "view p2",
  0: "view all",
  b: "break ",
  B: "clear",
  c: "continue",
  C: "reverse",
  "/": "filter ",
  ":": " ",
  f: "fork",
  "?": "help",
  enter: "event",
  q: "quit",
};

const HELP: readonly (readonly [keys: string, command: string, action: string])[] = [
  ["→ ←", "next, prev [N]", "one event on or back"],
  ["↓ ↑", "next shot, prev shot", "one shot on or back"],
  ["h s n", "next hit|sunk|note", "next hit, sinking, note"],
  ["w", "next blunder", "next wasted or poor shot"],
  ["t", "next turning", "next turning point"],
  ["H S N W T", "prev hit|sunk|...", "the one before"],
  ["Home End", "start, end", "first and last event"],
  ["g", "goto N", "go to an event"],
  ["Space", "play", "autoplay, and pause"],
  ["+ -", "faster, slower", "autoplay's speed"],
  ["v 1 2 0", "view [p1|p2|all]", "whose view"],
  ["b", "break CONDITION...", "as in result=sunk player=p2"],
  ["B", "clear", "drop the breakpoints"],
  ["c C", "continue, reverse", "run to a breakpoint"],
  ["e", "events, shots", "list events, or shots"],
  ["/", "filter [CONDITION...]", "list only what matches"],
  ["Enter", "event", "the event in full"],
  ["o m", "odds, heat", "the odds, a bot's heat"],
  ["r", "review", "the verdict and the lessons"],
  ["f", "fork", "play on from here"],
  ["q", "quit", "leave"],
  ["", "list", "print the list"],
  ["", "lesson N", "go to a lesson of the review"],
];

export function replayHelp(withKeys: boolean): Line[] {
  return tabulated(
    withKeys
      ? HELP.filter(([keys]) => keys).map(([keys, command, action]) => [
          [keys, STYLE.strong],
          action,
          [command, STYLE.faint],
        ])
      : HELP.map(([, command, action]) => [command, action]),
  );
}
