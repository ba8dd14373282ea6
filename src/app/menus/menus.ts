/** What the home screen's forms ask, for any medium. */

import type { Player } from "../../game/events.ts";
import { PRESETS } from "../../game/rules.ts";
import { sentence } from "../../game/text.ts";
import { OPPONENTS, ROSTER } from "../../players/roster.ts";
import type { Answers, Field, Form } from "../display.ts";
import { rulesInWords } from "../words/words.ts";

export const RULES: Field = {
  name: "rules",
  label: "Rules",
  options: Object.entries(PRESETS).map(([name, rules]) => [
    name,
    `${rules.rows}x${rules.columns}. ${rulesInWords(rules)}`,
  ]),
};
export const OPPONENT: Field = {
  name: "opponent",
  label: "Opponent",
  options: OPPONENTS.map((name) => [name, sentence(ROSTER[name])]),
};
export const FIRST: Field = { name: "first", label: "Who starts", options: [["you"], ["the opponent"]] };
export const MEMORY: Field = {
  name: "memory",
  label: "Expert studies your games",
  options: [["yes"], ["no"]],
};
const FLEET: Field = {
  name: "fleet",
  label: "Ships",
  options: [
    ["at random", "The ships are placed for you."],
    ["by hand", "You place the ships yourself."],
  ],
};
export const NAME: Field = { name: "name", label: "Your name", about: "What the other player sees you as." };
const OWN_NAME: Field = {
  ...NAME,
  about:
    "New games go under this name, and stats and training show only its games. With none, they show everyone's.",
};
export const FRIEND: Field = {
  name: "friend",
  label: "Friend's name",
  about: "For your friend's own stats.",
};

export const FORMS = {
  computer: { title: "New game", action: "play", fields: [RULES, OPPONENT, FIRST, FLEET] },
  keyboard: { title: "Two at this keyboard", action: "play", fields: [RULES, FLEET, OWN_NAME, FRIEND] },
  host: {
    title: "Host a game",
    action: "host",
    fields: [
      RULES,
      FIRST,
      FLEET,
      { name: "hints", label: "Hints", options: [["allowed", "The other side is told of each."], ["off"]] },
      {
        name: "reach",
        label: "Open to",
        options: [
          ["this machine", "Only this machine can connect, or a friend through an SSH tunnel."],
          [
            "the network",
            "Whoever can reach this machine and has the code can join. The connection is not encrypted.",
          ],
        ],
      },
      NAME,
    ],
  },
  join: {
    title: "Join a game",
    action: "join",
    fields: [
      {
        name: "line",
        label: "Host's line",
        about: 'Paste the line that the host sent, which starts with "battle join".',
      },
      FLEET,
      NAME,
    ],
  },
  paper: { title: "A game on paper", action: "advise", fields: [RULES] },
  name: { title: "Who is playing", action: "keep", fields: [OWN_NAME] },
} satisfies Record<string, Omit<Form, "answers">>;

export type FormKind = keyof typeof FORMS;

export function firstIn({ first }: Answers): Player {
  return first === "the opponent" ? "p2" : "p1";
}
