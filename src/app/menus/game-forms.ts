/** The forms that start a game at this device. */
import { LONGEST_NAME } from "../../players/agent.ts";
import { type Opponent, opponentName } from "../../players/roster.ts";
import { type Field, type Form, option } from "./form.ts";
import { OPPONENT_OPTIONS } from "./opponents.ts";
import { ruleFields, rulesAnswered } from "./rules-form.ts";

export const OPPONENT: Field = {
  name: "opponent",
  label: "Opponent",
  look: "rows",
  options: OPPONENT_OPTIONS,
  // `random` teaches nothing, and is no fun to beat.
  initial: "hunt",
};
export const FIRST: Field = {
  name: "first",
  label: "Who starts",
  options: [option("you"), option("the opponent")],
};
const MEMORY: Field = { name: "memory", label: "Expert studies you", options: [option("yes"), option("no")] };
export const NAME: Field = { name: "name", label: "Your name", maxLength: LONGEST_NAME };
export const FRIEND: Field = { name: "friend", label: "Friend's name", maxLength: LONGEST_NAME };

/** The fields that every platform asks. Each adds its own after them. */
export const FORMS = {
  computer: {
    fields: (answers) => [
      ...ruleFields(answers),
      OPPONENT,
      FIRST,
      ...(answers.opponent === "expert" ? [MEMORY] : []),
    ],
    action: ({ opponent }) => `Play against ${opponentName(opponent as Opponent)}`,
    check: rulesAnswered,
  },
  keyboard: { fields: ruleFields, action: () => "Play", check: rulesAnswered },
  paper: { fields: ruleFields, action: () => "Advise me", check: rulesAnswered },
} satisfies Record<string, Form>;
