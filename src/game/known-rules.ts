/** How two builds find out whether both can play a rule set. A term is a field, or an enum's field and value. */
import type { Rules } from "./events.ts";
import { CHOICES, RULE_FIELDS, type RuleField } from "./rule-fields.ts";

const ENUMS: Partial<Record<RuleField, readonly string[]>> = CHOICES;

/** All that this build knows. */
export const KNOWN_TERMS: readonly string[] = RULE_FIELDS.flatMap(
  (field) => ENUMS[field]?.map((value) => `${field} ${value}`) ?? field,
);

/** Why a guest that knows these terms cannot play, in words for that guest. */
export function whyUnknownTo(rules: Rules, known: readonly string[]): string | undefined {
  const unknown = RULE_FIELDS.filter((field) => rules[field] !== undefined)
    .map((field) => (ENUMS[field] ? `${field} ${rules[field]}` : field))
    .filter((term) => !known.includes(term));
  if (unknown.length === 0) return undefined;
  const flags = unknown.map((term) => `--${term}`).join(" and ");
  return `the host plays with ${flags}, which your battle does not know: upgrade battle, or ask the host for other rules`;
}
