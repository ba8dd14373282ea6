import { existsSync } from "node:fs";
import { assertFleetFits } from "../game/board/placement.ts";
import type { Rules } from "../game/events.ts";
import { quote, Refusal } from "../game/refusal.ts";
import { changedRules, differences, isPreset, PRESETS } from "../game/rules.ts";
import { whyNotShots } from "../game/turns.ts";
import { parseRuleFile } from "../log/rule-file.ts";
import { readBytes } from "../platform/node/files.ts";
import type { RuleFlags } from "./flags.ts";

/** The rules that the flags ask for, if a fleet fits. They keep their name only if no flag changed them. */
export function playableRules({ rules = "classic", size, ...flags }: RuleFlags): Rules {
  const changes = { ...flags, ...size };
  const clash = whyNotShots(changes, "--");
  if (clash) throw new Refusal("usage", clash);
  const base = baseRules(rules);
  const chosen = changedRules(base, changes);
  assertFleetFits(chosen);
  return base.name !== undefined && differences(base, chosen).length === 0
    ? { name: base.name, ...chosen }
    : chosen;
}

function baseRules(choice: string): Rules {
  if (isPreset(choice)) return PRESETS[choice];
  if (choice === "-" || /[./\\]/.test(choice) || existsSync(choice))
    return parseRuleFile(readBytes(choice), choice);
  throw new Refusal(
    "usage",
    `there is no preset ${quote(choice)}: choose ${Object.keys(PRESETS).join(", ")}, or give a JSON rule file`,
  );
}
