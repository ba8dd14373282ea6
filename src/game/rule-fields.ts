/** The fields of a rule set, and the types by which the compiler lists every place that a new one concerns. */
import * as definitions from "../../schemas/generated/definitions.ts";
import type { Announce, Gap, Rules, Turns } from "./events.ts";

/** Every field but the name, which does not affect play. */
export type RuleField = Exclude<keyof Rules, "name">;

type EnumField = {
  [Field in RuleField]: NonNullable<Rules[Field]> extends string ? Field : never;
}[RuleField];

/** An entry for every field, and in a field that is an enum, for every value. */
export type ByRule<Entry> = {
  readonly [Field in RuleField]: Field extends EnumField
    ? Readonly<Record<NonNullable<Rules[Field]> & string, Entry>>
    : Entry;
};

/**
 * The part of the referee that enforces each field: `assertLegalShip` and `OccupancyGrid` for placing, `answerShot` and
 * `flawInForm` for answering, and turns.ts for shooting.
 */
const GOVERNS: Readonly<Record<RuleField, "placing" | "answering" | "shooting">> = {
  rows: "placing",
  columns: "placing",
  fleet: "placing",
  gap: "placing",
  close: "answering",
  announce: "answering",
  turns: "shooting",
  shots: "shooting",
};

export const RULE_FIELDS = Object.keys(GOVERNS) as readonly RuleField[];

const PLACING_FIELDS = RULE_FIELDS.filter((field) => GOVERNS[field] === "placing");

/** The same text for rules that allow the same fleets. */
export function placingKey(rules: Rules): string {
  return PLACING_FIELDS.map((field) => rules[field]).join(";");
}

/** The entry for a field as these rules have it. An optional field that they leave out has none. */
export function entryFor<Entry>(table: ByRule<Entry>, rules: Rules, field: RuleField): Entry | undefined {
  const value = rules[field];
  if (value === undefined) return undefined;
  return typeof value === "string" ? (table[field] as Record<string, Entry>)[value] : (table[field] as Entry);
}

/** The entries for all that these rules have, in the table's order. */
export function entriesFor<Entry>(table: ByRule<Entry>, rules: Rules): NonNullable<Entry>[] {
  const entries: NonNullable<Entry>[] = [];
  for (const field in table) {
    const entry = entryFor(table, rules, field as RuleField);
    if (entry !== undefined && entry !== null) entries.push(entry);
  }
  return entries;
}

/** The values of each enum, as the schema has them. */
export const CHOICES: { readonly [Field in EnumField]: readonly NonNullable<Rules[Field]>[] } = {
  gap: definitions.Gap.enum as readonly Gap[],
  announce: definitions.Announce.enum as readonly Announce[],
  turns: definitions.Turns.enum as readonly Turns[],
};

/** The least and the most that the schema allows. */
export const LIMITS = {
  extent: [definitions.Extent.minimum, definitions.Extent.maximum],
  size: [definitions.Size.minimum, definitions.Size.maximum],
  ships: [definitions.Sizes.minItems, definitions.Sizes.maxItems],
  shots: [definitions.Shots.minimum, definitions.Shots.maximum],
} as const;
