import { existsSync } from "node:fs";
import type { Rules } from "../core/events.ts";
import { whyNoFleet } from "../core/placement.ts";
import { orThrow, quote, Refusal } from "../core/refusal.ts";
import { isPreset, PRESETS } from "../core/rules.ts";
import { readBytes } from "../disk/files.ts";
import { parseRuleFile } from "../log/rule-file.ts";
import type { RuleFlags } from "./flags.ts";

/** The rules that the flags ask for. They keep their name only if no flag changed them. */
function chosenRules({ rules = "classic", size, fleet, gap, close, announce, turns }: RuleFlags): Rules {
  const { name, ...base } = baseRules(rules);
  const given = Object.entries({ ...size, fleet, gap, close, announce, turns }).filter(
    ([, value]) => value !== undefined,
  );
  const chosen = { ...base, ...Object.fromEntries(given) };
  return name !== undefined && JSON.stringify(chosen) === JSON.stringify(base) ? { name, ...chosen } : chosen;
}

/** The same, for a game: a fleet has to fit. */
export function playableRules(flags: RuleFlags): Rules {
  const rules = chosenRules(flags);
  orThrow(whyNoFleet(rules));
  return rules;
}

function baseRules(choice: string): Rules {
  if (isPreset(choice)) return PRESETS[choice];
  if (choice === "-" || /[./\\]/.test(choice) || existsSync(choice))
    return orThrow(parseRuleFile(readBytes(choice), choice));
  throw new Refusal(
    "usage",
    `there is no preset ${quote(choice)}: choose ${Object.keys(PRESETS).join(", ")}, or give a JSON rule file`,
  );
}
