/** The home screen, and the menus under it. */

import { Refusal } from "../../game/refusal.ts";
import { shortened } from "../../game/text.ts";
import { personHere } from "../../platform/node/person.ts";
import { latestResumable } from "../../platform/node/resume.ts";
import { loadSettings, saveSettings } from "../../platform/node/settings.ts";
import type { SavedGame } from "../../referee/saved-game.ts";
import type { Menu, OldDisplay } from "../display.ts";
import type { Navigation } from "../navigation.ts";
import { STYLE, tabulated } from "../words/line.ts";
import { gameInWords } from "./game-list.ts";
import { FORMS, type FormKind } from "./menus.ts";

type Entry = readonly [label: string, about: string, next: Navigation];

/** `left` is the unfinished game that the person has just come from. */
export function showHome(
  display: OldDisplay,
  notice?: string,
  left?: Pick<SavedGame, "file" | "start" | "onPaper">,
): Promise<Navigation> {
  const game = left ?? latestOrNone();
  const resume: Navigation | undefined = game && { type: "resume", file: game.file };
  const entries: Entry[] = [
    ...(resume ? [["Continue", gameInWords(game), resume] as const] : []),
    ["New game", "against the computer", { type: "choose", kind: "computer" }],
    ["A friend", "at this keyboard, or on another machine", { type: "friend" }],
    ["On paper", "advice for a game at a real table", { type: "choose", kind: "paper" }],
    ["Past games", "resume, replay or delete", { type: "browse" }],
    ["Train", "try your own mistakes again", { type: "train" }],
    ["Daily game", "one fleet a day, the same for everyone", { type: "daily" }],
    ["Stats", "your record, trends and habits", { type: "stats" }],
    [
      "Name",
      shortened(personHere().name ?? "to tell your games from others'", 40),
      { type: "choose", kind: "name" },
    ],
    ["Quit", "", { type: "quit" }],
  ];
  return follow(
    display,
    { title: "Home", isHome: true, notice },
    entries,
    (left && resume) || { type: "quit" },
  );
}

export function pickFriend(display: OldDisplay): Promise<Navigation> {
  const entries: Entry[] = [
    ["At this keyboard", "a curtain hides the fleets between turns", { type: "choose", kind: "keyboard" }],
    ["Host", "and send a friend the line to join with", { type: "choose", kind: "host" }],
    ["Join", "with the line that a friend has sent", { type: "choose", kind: "join" }],
  ];
  return follow(display, { title: "A friend" }, entries, { type: "back" });
}

export async function fillForm(display: OldDisplay, kind: string): Promise<Navigation> {
  const answers = await display.fill({ ...FORMS[kind as FormKind], answers: loadSettings() });
  if (typeof answers === "string") return { type: answers };
  // A host's line is good for one game, and holds its code.
  const { line, ...lasting } = answers;
  saveSettings(lasting);
  return kind === "name"
    ? { type: "home" }
    : { type: "new", kind, answers, place: answers.fleet === "by hand" };
}

async function follow(
  display: OldDisplay,
  menu: Omit<Menu, "items" | "hints">,
  entries: readonly Entry[],
  back: Navigation,
): Promise<Navigation> {
  const items = tabulated(entries.map(([label, about]) => [[label, STYLE.strong], about]));
  const { index, key } = await display.pick({ ...menu, items, hints: [["Enter", "open"]] });
  return key === "enter" ? entries[index][2] : key === "back" ? back : { type: "quit" };
}

function latestOrNone(): SavedGame | undefined {
  try {
    return latestResumable(() => {}, personHere());
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
