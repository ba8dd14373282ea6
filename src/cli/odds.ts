import { answersTo, type Player } from "../core/events.ts";
import { orThrow, Refusal } from "../core/refusal.ts";
import { openWater } from "../core/tiles.ts";
import { fold } from "../log/fold.ts";
import { oddsFrom } from "../odds/odds.ts";
import { loadLog, upTo } from "../session/load.ts";
import { basisInWords, bestInWords } from "../ui/odds-words.ts";
import { heatLines } from "../ui/text/maps.ts";
import { print, printJson } from "../ui/text/output.ts";
import { rulesTitle } from "../ui/words.ts";
import type { RuleFlags } from "./flags.ts";
import { playableRules } from "./rule-choice.ts";

export function run(
  file: string | undefined,
  { as = "p1", at, json, ...ruleFlags }: RuleFlags & { as?: Player; at?: number; json?: boolean },
): void {
  if (file && Object.keys(ruleFlags).length > 0)
    throw new Refusal("usage", "a log has its own rules: give a file or rule flags, not both");
  if (!file && at !== undefined) throw new Refusal("usage", "--at needs a log");
  const events = file ? upTo(loadLog(file, at).events, at) : [];
  const state = file ? fold(events) : undefined;
  const rules = state?.rules ?? playableRules(ruleFlags);
  const odds = orThrow(oddsFrom(rules, answersTo(events, as)));
  if (json) {
    printJson(odds);
    return;
  }
  const tiles = state?.sides[as].radar ?? openWater(rules);
  const title = `Chance of a ship in percent, ${state ? `for ${as} after event ${state.seq}` : rulesTitle(rules)}`;
  print(...heatLines(title, tiles, odds, rules), "", `${bestInWords(odds, tiles)} ${basisInWords(odds)}`);
}
