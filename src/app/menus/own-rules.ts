/** A form for rules of one's own, and the rules that its answers make. */

import { assertFleetFits } from "../../game/board/placement.ts";
import { narrowed } from "../../game/board/square.ts";
import type { Rules } from "../../game/events.ts";
import { asRefusal, Refusal } from "../../game/refusal.ts";
import { CHOICES, LIMITS, type RuleField } from "../../game/rule-fields.ts";
import { isPreset, PRESETS } from "../../game/rules.ts";
import { isSalvo } from "../../game/turns.ts";
import { rulesFrom } from "../../log/rule-file.ts";
import { type Answers, type Field, startingValue } from "../display.ts";
import { ruleChoiceInWords } from "../words/words.ts";

/** The answer to "rules" that asks for the fields below. */
export const OWN = "own";

const optionsOf = (field: keyof typeof CHOICES): Field["options"] =>
  CHOICES[field].map((value) => [value, ruleChoiceInWords(field, value)]);

const FIELDS: Readonly<Record<RuleField, Omit<Field, "name">>> = {
  rows: { label: "Rows" },
  columns: { label: "Columns" },
  fleet: { label: "Ships' sizes" },
  gap: { label: "Between ships", options: optionsOf("gap") },
  turns: { label: "Turns", options: optionsOf("turns") },
  shots: { label: "Shots in a salvo", about: "one for each ship afloat" },
  announce: { label: "Announcing", options: optionsOf("announce") },
  close: {
    label: "Near misses",
    options: [
      ["false", "A miss is only a miss."],
      ["true", ruleChoiceInWords("close", true)],
    ],
  },
};

/** Those that these answers call for. */
export function ownRuleFields({ turns }: Answers): Field[] {
  return Object.entries(FIELDS)
    .filter(
      ([name]) =>
        name !== "shots" || CHOICES.turns.some((each) => each === turns && isSalvo({ turns: each })),
    )
    .map(([name, field]) => ({ name, ...field }));
}

/** The answers that would give these rules. */
export function answersFor(rules: Rules): Answers {
  const textOf = (field: RuleField): string => [rules[field] ?? ""].flat().join(", ");
  return Object.fromEntries(Object.keys(FIELDS).map((field) => [field, textOf(field as RuleField)]));
}

export function rulesAnswered(answers: Answers): Rules | Refusal {
  if (answers.rules !== OWN) return isPreset(answers.rules) ? PRESETS[answers.rules] : PRESETS.classic;
  const given = ownRuleFields(answers).map((field) => [field.name, answerTo(field, answers)] as const);
  const refusal = given.map(([, value]) => value).find((value) => value instanceof Refusal);
  if (refusal) return refusal;
  try {
    const rules = rulesFrom(Object.fromEntries(given.filter(([, value]) => value !== undefined)));
    assertFleetFits(rules);
    return rules;
  } catch (error) {
    return asRefusal(error);
  }
}

function answerTo(field: Field, answers: Answers): unknown {
  const { name, label, options } = field;
  const text = narrowed(startingValue(field, answers)).trim();
  if (options) return name === "close" ? text === "true" : text;
  if (name === "shots" && text === "") return undefined;
  const isList = name === "fleet";
  const numbers = ((isList && text.match(/[^\s,;]+/g)) || [text]).map(Number);
  const [least, most] = isList ? LIMITS.size : name === "shots" ? LIMITS.shots : LIMITS.extent;
  if (numbers.every((number) => Number.isInteger(number) && number >= least && number <= most))
    return isList ? numbers : numbers[0];
  return new Refusal(
    "usage",
    `${label}: give ${isList ? "whole numbers" : "a whole number"} from ${least} to ${most}`,
  );
}
