/** The debugger's keys on the full screen, each bound to a command. */
import type { Debugger } from "../../debugger/debugger.ts";
import type { KeyHint } from "./widgets.ts";

export const KEYS = new Map(
  Object.entries({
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
    B: "clear",
    c: "continue",
    C: "reverse",
    f: "fork",
    "?": "help",
    enter: "event",
    q: "quit",
  }),
);

/** Keys that open the prompt, with the start of a command. */
export const PROMPTS = new Map(Object.entries({ g: "goto ", b: "break ", "/": "filter ", ":": "" }));

export const HINTS: Readonly<Record<Debugger["listing"], readonly KeyHint[]>> = {
  shots: [
    ["Space", "play"],
    ["/", "filter"],
    ["↑↓", "shot"],
    ["f", "fork"],
    ["e", "events"],
    ["r", "review"],
    ["w", "next blunder"],
    ["o", "odds"],
    ["?", "help"],
    ["q", "quit"],
  ],
  events: [
    ["/", "filter"],
    ["f", "fork"],
    ["b", "break"],
    ["v", "view"],
    ["Space", "play"],
    ["e", "shots"],
    ["←→", "event"],
    ["?", "help"],
    ["q", "quit"],
  ],
};
