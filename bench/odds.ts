import { rulesTitle } from "../src/app/words/words.ts";
import { PRESETS } from "../src/game/rules.ts";
import { oddsFrom } from "../src/odds/odds.ts";
import { milliseconds, ms, report, times } from "./measure.ts";

export async function odds(): Promise<void> {
  const rows: string[][] = [];
  for (const rules of [{ ...PRESETS.hasbro, rows: 12, columns: 12 }, ...Object.values(PRESETS)]) {
    let exact = false;
    const taken = await milliseconds(() => {
      exact = oddsFrom(rules, []).exact;
    });
    rows.push([
      `${exact ? "exact" : "estimated"} odds of an empty ${rulesTitle(rules)}`,
      ms(taken),
      `${times(taken / 1000)} of 1 s`,
    ]);
  }
  report("Odds", rows);
}
