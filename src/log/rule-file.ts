import { isRuleFile } from "../../schemas/generated/validators.js";
import type { Rules } from "../game/events.ts";
import { asRefusal, Refusal, type RefusalCode } from "../game/refusal.ts";
import { changedRules, PRESETS } from "../game/rules.ts";
import { whyNotShots } from "../game/turns.ts";
import { decode } from "./decode.ts";
import { formatFault } from "./parse.ts";
import { recordsOf } from "./records.ts";
import { validate } from "./validate.ts";

/** Reads a rule file, in any encoding that a log may have. */
export function parseRuleFile(input: string | Uint8Array, file: string): Rules {
  const [record, another] = recordsOf(decode(input));
  const refusal = (code: RefusalCode, message: string, line = record?.line ?? 1): Refusal =>
    new Refusal(code, formatFault(file, { line, message }));
  if (!record) throw refusal("empty", 'a rule file needs a JSON object, such as {"rows": 8, "columns": 8}');
  if (record.refusal?.code === "too-large")
    throw refusal("too-large", "this has far more parts than any rule file");
  if (record.refusal)
    throw refusal("json", "this is not valid JSON: look for a missing quote, comma or bracket");
  if (another) throw refusal("json", "a rule file holds one JSON object and nothing else", another.line);
  try {
    return rulesFrom(record.value);
  } catch (error) {
    const { code, message } = asRefusal(error);
    throw refusal(code, message);
  }
}

/** What the value leaves out is as in classic. */
export function rulesFrom(value: unknown): Rules {
  const given = validate(isRuleFile, value);
  // This stops compiling when the schema of rule files lacks a field that logs have.
  given as Required<typeof given> satisfies Record<keyof Rules, unknown>;
  const clash = whyNotShots(given);
  if (clash) throw new Refusal("bad-rules", clash);
  const rules = changedRules(PRESETS.classic, given);
  return given.name === undefined ? rules : { ...rules, name: given.name };
}
