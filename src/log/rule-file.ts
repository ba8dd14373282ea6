import { isRuleFile } from "../../schemas/generated/validators.js";
import type { Rules } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { changedRules, PRESETS } from "../game/rules.ts";
import { whyNotShots } from "../game/turns.ts";
import { decode } from "./decode.ts";
import { formatFault } from "./parse.ts";
import { recordsOf } from "./records.ts";
import { validate } from "./validate.ts";

/** Reads a rule file, in any encoding that a log may have. */
export function parseRuleFile(input: string | Uint8Array, file: string): Rules | Refusal {
  const refuse = (line: number, { code, message }: Refusal): Refusal =>
    new Refusal(code, formatFault(file, { line, message }));
  const [record, another] = recordsOf(decode(input));
  if (!record)
    return refuse(
      1,
      new Refusal("empty", 'a rule file needs a JSON object, such as {"rows": 8, "columns": 8}'),
    );
  if (record.refusal?.code === "too-large")
    return refuse(record.line, new Refusal("too-large", "this has far more parts than any rule file"));
  if (record.refusal)
    return refuse(
      record.line,
      new Refusal("json", "this is not valid JSON: look for a missing quote, comma or bracket"),
    );
  if (another)
    return refuse(another.line, new Refusal("json", "a rule file holds one JSON object and nothing else"));
  const rules = rulesFrom(record.value);
  return rules instanceof Refusal ? refuse(record.line, rules) : rules;
}

/** What the value leaves out is as in classic. */
export function rulesFrom(value: unknown): Rules | Refusal {
  const given = validate(isRuleFile, value);
  if (given instanceof Refusal) return given;
  // This stops compiling when the schema of rule files lacks a field that logs have.
  given as Required<typeof given> satisfies Record<keyof Rules, unknown>;
  const clash = whyNotShots(given);
  if (clash) return new Refusal("bad-rules", clash);
  const rules = changedRules(PRESETS.classic, given);
  return given.name === undefined ? rules : { ...rules, name: given.name };
}
