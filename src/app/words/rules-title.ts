/** A rule set in a few words. It is worked out from the rules, so a log needs no name to have one. */
import type { Rules } from "../../game/events.ts";
import { type ByRule, entryFor, type RuleField } from "../../game/rule-fields.ts";
import { differences, isPreset, PRESETS } from "../../game/rules.ts";
import { plural, shortened } from "../../game/text.ts";

/** Without the board's size. */
const LONGEST = 27;

type Label = string | ((rules: Rules, preset: Rules) => string) | null;

/** What a field is called where it differs from the preset. Those that matter most to a player come first. */
const LABELS: ByRule<Label> = {
  turns: {
    alternate: "alternate",
    again: "hit again",
    salvo: ({ shots }) => (shots ? "" : "salvo"),
    solo: "solo",
  },
  shots: ({ shots = 0 }) => plural(shots, "shot"),
  fleet: ({ fleet }, preset) =>
    fleet.length === preset.fleet.length ? "own fleet" : plural(fleet.length, "ship"),
  announce: { sunk: "no sizes", size: "sunk sizes", position: "positions", hit: "hit sizes" },
  close: ({ close }) => (close ? "close" : "no close"),
  gap: { none: "touching", sides: "corners", all: "apart" },
  // Every title ends with the board's size.
  rows: null,
  columns: null,
};

/** As in "hasbro 10x10", "hasbro, salvo, 10x10" and "skirmish 6x8". */
export function rulesTitle(rules: Rules): string {
  const size = `${rules.rows}x${rules.columns}`;
  if (hasOwnName(rules)) return `${shortened(rules.name, LONGEST)} ${size}`;
  const preset = nearestPreset(rules);
  const changes = changesTo(preset, rules);
  if (changes.length === 0) return `${preset.name} ${size}`;
  const naming = (count: number): string =>
    [preset.name, ...changes.slice(0, count), ...(count < changes.length ? ["…"] : [])].join(", ");
  let count = changes.length;
  while (count > 1 && naming(count).length > LONGEST) count--;
  return `${naming(count)}, ${size}`;
}

/** Whether the rules have a name from a rule file, which the title then shows alone. */
export function hasOwnName(rules: Rules): rules is Rules & { name: string } {
  return !!rules.name && !isPreset(rules.name);
}

/** The preset with the same fleet, or else the one that differs least. */
export function nearestPreset(rules: Rules): Rules {
  const distance = (preset: Rules): number => {
    const fields = differences(preset, rules);
    return fields.includes("fleet") ? fields.length : 0;
  };
  return Object.values<Rules>(PRESETS).reduce((nearest, preset) =>
    distance(preset) < distance(nearest) ? preset : nearest,
  );
}

function changesTo(preset: Rules, rules: Rules): string[] {
  const changed = differences(preset, rules);
  return (Object.keys(LABELS) as RuleField[])
    .filter((field) => changed.includes(field))
    .map((field) => entryFor(LABELS, rules, field))
    .flatMap((label) => (typeof label === "function" ? label(rules, preset) : label) || []);
}
