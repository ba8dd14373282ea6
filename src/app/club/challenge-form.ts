/** The form that makes a challenge. */
import { ABSENCE_DAYS } from "../../game/clocks.ts";
import type { NewChallenge, TimeControl } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { isSolo } from "../../game/turns.ts";
import { LONGEST_NAME } from "../../players/agent.ts";
import { type Answers, answerTo, type Field, type Form, option } from "../menus/form.ts";
import { OPPONENT } from "../menus/game-forms.ts";
import { ruleFields, rulesAnswered } from "../menus/rules-form.ts";

const AGAINST: Field = {
  name: "against",
  label: "Against",
  look: "tabs",
  options: [
    { value: "anyone", label: "Anyone", about: "The first member to accept it in the lobby." },
    { value: "player", label: "A player", about: "A member or a bot, by name." },
    { value: "link", label: "By link", about: "A friend to whom you send the link." },
    { value: "computer", label: "Computer", about: "A built-in opponent. The game is not rated." },
  ],
};
const PLAYER: Field = { name: "to", label: "Player's name", maxLength: LONGEST_NAME };
const CLOCK: Field = {
  name: "clock",
  label: "Clock",
  look: "tabs",
  options: [
    {
      value: "none",
      label: "No clock",
      about: `After ${ABSENCE_DAYS} days without a move, the win can be claimed.`,
    },
    {
      value: "minutes",
      label: "Minutes",
      about: "For the whole game, with some seconds added for each turn.",
    },
    { value: "days", label: "Days", about: "For each turn. You can leave and come back." },
  ],
};

interface NumberField extends Field {
  readonly range: readonly [least: number, most: number];
}

const MINUTES: NumberField = {
  name: "minutes",
  label: "Minutes each",
  initial: "5",
  isNumber: true,
  range: [1, 1440],
};
const INCREMENT: NumberField = {
  name: "increment",
  label: "Seconds added",
  initial: "3",
  isNumber: true,
  range: [0, 3600],
};
const DAYS: NumberField = {
  name: "days",
  label: "Days a move",
  initial: "3",
  isNumber: true,
  range: [1, 30],
};
const FIRST: Field = {
  name: "starts",
  label: "Who starts",
  options: [
    { value: "random", label: "at random" },
    { value: "p1", label: "you" },
    { value: "p2", label: "the opponent" },
  ],
};
const RATED: Field = {
  name: "rated",
  label: "Rated",
  options: [option("yes", "It counts for the ladder, and has no hints."), option("no", "Hints are allowed.")],
};

export const CHALLENGE_FORM: Form = {
  fields(answers) {
    const [against, clock] = [answerTo(AGAINST, answers), answerTo(CLOCK, answers)];
    return [
      AGAINST,
      ...(against === "player" ? [PLAYER] : against === "computer" ? [OPPONENT] : []),
      ...ruleFields(answers),
      CLOCK,
      ...(clock === "minutes" ? [MINUTES, INCREMENT] : clock === "days" ? [DAYS] : []),
      FIRST,
      ...(against === "computer" ? [] : [RATED]),
    ];
  },
  action: ({ against }) =>
    against === "computer" ? "Play" : against === "link" ? "Make the link" : "Challenge",
  check: challengeFrom,
};

/** Throws a `Refusal` if the answers make no challenge. */
export function challengeFrom(answers: Answers): NewChallenge {
  const { against, to, opponent, starts, rated } = answers;
  if (against === "player" && !to.trim()) throw new Refusal("usage", "type the name of the player");
  const rules = rulesAnswered(answers);
  return {
    ...{ to: to?.trim(), opponent },
    rules: { ...rules },
    clock: clockFrom(answers),
    first: starts as NewChallenge["first"],
    listed: against !== "link",
    rated: rated === "yes" && !isSolo(rules),
  };
}

function clockFrom(answers: Answers): TimeControl | undefined {
  const numberIn = ({ name, label, range: [least, most] }: NumberField): number => {
    const text = answers[name].normalize("NFKC").trim();
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new Refusal("usage", `${label}: give a whole number from ${least} to ${most}`);
  };
  if (answers.clock === "minutes") return { seconds: 60 * numberIn(MINUTES), increment: numberIn(INCREMENT) };
  return answers.clock === "days" ? { days: numberIn(DAYS) } : undefined;
}
