import { freeze } from "immer";
import type { Rules } from "./events.ts";
import { sum } from "./numbers.ts";
import { Refusal } from "./refusal.ts";
import { RULE_FIELDS, type RuleField } from "./rule-fields.ts";
import { isSalvo, whyNotShots } from "./turns.ts";

const CLASSIC: Rules = {
  name: "classic",
  rows: 10,
  columns: 10,
  fleet: [5, 4, 3, 2, 2, 1, 1],
  gap: "none",
  close: false,
  announce: "size",
  turns: "alternate",
};

export const PRESETS = freeze(
  {
    classic: CLASSIC,
    close: {
      ...CLASSIC,
      name: "close",
      rows: 20,
      columns: 20,
      fleet: [3, 3, 3, 3, 3],
      close: true,
      announce: "position",
    },
    hasbro: { ...CLASSIC, name: "hasbro", fleet: [5, 4, 3, 3, 2] },
    russian: {
      ...CLASSIC,
      name: "russian",
      fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
      gap: "all",
      announce: "position",
      turns: "again",
    },
  } satisfies Record<string, Rules>,
  true,
);

export type Preset = keyof typeof PRESETS;

export function isPreset(name: string): name is Preset {
  return Object.hasOwn(PRESETS, name);
}

/** The fields in which two rule sets play differently. */
export function differences(one: Rules, other: Rules): RuleField[] {
  return RULE_FIELDS.filter((field) => textOf(one, field) !== textOf(other, field));
}

/** The same text for rule sets that play alike. */
export function playingKey(rules: Rules): string {
  return RULE_FIELDS.map((field) => textOf(rules, field)).join(";");
}

function textOf(rules: Rules, field: RuleField): string {
  return String(field === "fleet" ? largestFirst(rules.fleet) : rules[field]);
}

/** The rules with some fields changed, and without their name. Setting `shots` turns salvos on; turning them off removes `shots`. */
export function changedRules({ name, ...base }: Rules, changes: Partial<Rules>): Rules {
  const given = RULE_FIELDS.filter((field) => changes[field] !== undefined).map((field) => [
    field,
    changes[field],
  ]);
  const rules: Rules = { ...base, ...Object.fromEntries(given) };
  if (changes.shots !== undefined) rules.turns = changes.turns ?? "salvo";
  else if (!isSalvo(rules)) delete rules.shots;
  return rules;
}

/** Removes the name from rules that have a preset's name but differ from that preset. */
export function withoutFalseName(rules: Rules): Rules {
  const { name = "", ...unnamed } = rules;
  return isPreset(name) && differences(PRESETS[name], rules).length > 0 ? unnamed : rules;
}

export function fleetSquares({ fleet }: Pick<Rules, "fleet">): number {
  return sum(fleet);
}

export function largestFirst(sizes: readonly number[]): number[] {
  return sizes.toSorted((a, b) => b - a);
}

/** Quick checks of a rule set. A fleet that passes them may still not fit. */
export function assertPlayable(rules: Rules): void {
  const clash = whyNotShots(rules);
  if (clash) throw new Refusal("bad-rules", clash);
  const { rows, columns, fleet } = rules;
  const longest = Math.max(...fleet);
  const refuse = (reason: string): Refusal =>
    new Refusal("bad-rules", `the fleet cannot fit on a ${rows}x${columns} board: ${reason}`);
  if (longest > Math.max(rows, columns)) throw refuse(`a ship of ${longest} is too long`);
  if (fleetSquares(rules) > rows * columns) throw refuse(`it covers ${fleetSquares(rules)} squares`);
}
