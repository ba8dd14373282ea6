/** The fields that choose a game's rules, and the rules that their answers make. */

import { assertFleetFits } from "../../game/board/placement.ts";
import { toHalfWidth } from "../../game/board/square.ts";
import type { Rules } from "../../game/events.ts";
import { asRefusal, Refusal, unlessRefused } from "../../game/refusal.ts";
import { CHOICES, LIMITS, type RuleField } from "../../game/rule-fields.ts";
import { PRESETS } from "../../game/rules.ts";
import { isSalvo } from "../../game/turns.ts";
import { rulesFrom } from "../../log/rule-file.ts";
import { ruleChoiceInWords, rulesInWords } from "../words/words.ts";
import { type Answers, answerTo, type Field } from "./form.ts";
import { OWN_CARD, RULE_CARDS } from "./rule-cards.ts";

/** The answer to "rules" that asks for the fields below. */
export const OWN = "own";

const RULES: Field = {
  name: "rules",
  label: "Rules",
  look: "cards",
  options: [
    ...Object.entries(RULE_CARDS).map(([value, { rules, ...card }]) => ({ value, ...card })),
    { value: OWN, ...OWN_CARD },
  ],
};

/** A field of the form, and how its text becomes the value of the rule. */
interface RuleInput<Value> extends Omit<Field, "name"> {
  read(text: string): Value;
}

const OWN_FIELDS: { readonly [Name in RuleField]: RuleInput<Rules[Name]> } = {
  rows: { label: "Rows", isNumber: true, read: (text) => wholeNumber(text, LIMITS.extent) },
  columns: { label: "Columns", isNumber: true, read: (text) => wholeNumber(text, LIMITS.extent) },
  fleet: {
    label: "Ships' sizes",
    maxLength: 400,
    read: (text) =>
      (text.match(/[^\s,;]+/g) ?? [text]).map((size) => wholeNumber(size, LIMITS.size, "whole numbers")),
  },
  gap: { label: "Between ships", ...choiceOf("gap") },
  turns: { label: "Turns", ...choiceOf("turns") },
  shots: {
    label: "Shots in a salvo",
    isNumber: true,
    placeholder: "one for each ship afloat",
    read: (text) => (text ? wholeNumber(text, LIMITS.shots) : undefined),
  },
  announce: { label: "Announcing", ...choiceOf("announce") },
  close: {
    label: "Near misses",
    options: [
      { value: "false", label: "A miss is only a miss." },
      { value: "true", label: ruleChoiceInWords("close", true) },
    ],
    read: (text) => text === "true",
  },
};

/** The cards, and after them the fields for rules of one's own if those are chosen. */
export function ruleFields(answers: Answers): Field[] {
  const rules = unlessRefused(() => rulesWritten(answers));
  const about = rules && `${rules.rows}x${rules.columns}. ${rulesInWords(rules)}`;
  return [{ ...RULES, about }, ...(answers.rules === OWN ? ownFields(answers) : [])];
}

/** The answers that would give these rules. */
export function answersFor(rules: Rules): Answers {
  const textOf = (field: RuleField): string => [rules[field] ?? ""].flat().join(", ");
  return Object.fromEntries(Object.keys(OWN_FIELDS).map((field) => [field, textOf(field as RuleField)]));
}

/** Throws a `Refusal` if the answers make no rules that can be played. */
export function rulesAnswered(answers: Answers): Rules {
  const rules = rulesWritten(answers);
  if (answers.rules === OWN) assertFleetFits(rules);
  return rules;
}

function rulesWritten(answers: Answers): Rules {
  const chosen = answerTo(RULES, answers);
  if (chosen !== OWN) return RULE_CARDS[chosen as keyof typeof RULE_CARDS].rules;
  const given = ownFields(answers).map((field) => [field.name, ruleIn(field, answers)] as const);
  return rulesFrom(Object.fromEntries(given.filter(([, value]) => value !== undefined)));
}

function ownFields({ turns }: Answers): Field[] {
  const hasSalvos = CHOICES.turns.some((each) => each === turns && isSalvo({ turns: each }));
  const classic = answersFor(PRESETS.classic);
  return Object.entries(OWN_FIELDS)
    .filter(([name]) => name !== "shots" || hasSalvos)
    .map(([name, field]) => ({ name, initial: classic[name], ...field }));
}

function ruleIn(field: Field, answers: Answers): unknown {
  try {
    return OWN_FIELDS[field.name as RuleField].read(toHalfWidth(answerTo(field, answers)).trim());
  } catch (error) {
    throw new Refusal("usage", `${field.label}: ${asRefusal(error).message}`);
  }
}

function choiceOf<Name extends keyof typeof CHOICES>(name: Name): Omit<RuleInput<Rules[Name]>, "label"> {
  const options = CHOICES[name].map((value) => ({ value, label: ruleChoiceInWords(name, value) }));
  // `rulesFrom` checks the value against the schema.
  return { options, read: (text) => text as Rules[Name] };
}

function wholeNumber(text: string, [least, most]: readonly number[], wanted = "a whole number"): number {
  const number = Number(text);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw new Refusal("usage", `give ${wanted} from ${least} to ${most}`);
}
