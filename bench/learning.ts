/** What learning costs where there is nothing to learn, and what it saves against a person with a habit. */
import { builtIn } from "../src/agents/built-in.ts";
import { formatInterval, Tally } from "../src/arena/statistics.ts";
import { PRESETS } from "../src/core/rules.ts";
import { percent } from "../src/core/text.ts";
import { duel, sink } from "./duel.ts";
import { report } from "./measure.ts";
import { partner } from "./partners.ts";

export async function learning(games = "10000"): Promise<void> {
  const rules = PRESETS.hasbro;
  const agents = { p1: builtIn("expert"), p2: partner("uniform", "density") };
  const cost = new Tally();
  let misled = 0;
  for (let seed = 1; seed <= Number(games); seed++) {
    const { fleets, attacks } = duel(agents, rules, seed % 2 ? "p1" : "p2", seed);
    const fresh = sink(builtIn("expert"), rules, fleets.p2, seed);
    cost.add(attacks.p1.length - fresh.length);
    if (JSON.stringify(fresh) !== JSON.stringify(attacks.p1)) misled++;
  }
  report(`The expert against ${games} uniform hasbro fleets, beside one that starts each game afresh`, [
    ["extra shots", formatInterval(cost.interval)],
    ["games played differently", percent(misled / Number(games))],
  ]);
}
