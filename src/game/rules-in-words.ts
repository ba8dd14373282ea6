import type { Rules } from "./events.ts";
import { type ByRule, type CHOICES, entriesFor, entryFor } from "./rule-fields.ts";
import { PRESETS } from "./rules.ts";
import { plural } from "./text.ts";

const SENTENCES: ByRule<string | ((rules: Rules) => string) | null> = {
  // The title has the board's size.
  rows: null,
  columns: null,
  fleet: ({ fleet }) => `Ships of ${fleet.join(", ")}.`,
  gap: { none: "Ships may touch.", sides: "Ships may meet only at corners.", all: "Ships never touch." },
  turns: {
    alternate: "One shot each.",
    again: "A hit earns another shot.",
    salvo: ({ shots }) => (shots ? "" : "Each turn, one shot for each ship afloat."),
    solo: "Only the first player shoots.",
  },
  shots: ({ shots = 0 }) => `Each turn, a salvo of ${plural(shots, "shot")}.`,
  announce: {
    sunk: "A sinking does not tell which ship.",
    size: "A sinking tells which ship.",
    position: "A sinking tells where the ship lay.",
    hit: "Every hit tells which ship.",
  },
  close: ({ close }) => (close ? 'Water beside an unhit ship square is answered "close".' : ""),
};

export function rulesInWords(rules: Rules): string {
  return entriesFor(SENTENCES, rules)
    .flatMap((words) => (typeof words === "string" ? words : words(rules)) || [])
    .join(" ");
}

/** What one value of a rule means, for a form. */
export function ruleChoiceInWords(field: keyof typeof CHOICES | "close", value: string | boolean): string {
  const rules = { ...PRESETS.classic, [field]: value };
  const words = entryFor(SENTENCES, rules, field) ?? "";
  return typeof words === "string" ? words : words(rules);
}
