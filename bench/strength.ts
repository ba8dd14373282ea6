/** The honest shooters on the same fleets. */

import { formatInterval, Tally } from "../src/arena/results/statistics.ts";
import { PRESETS } from "../src/game/rules.ts";
import { builtIn } from "../src/players/built-in.ts";
import { dealtFleet, sink } from "./duel.ts";
import { luckUnder } from "./luck.ts";
import { report } from "./measure.ts";

const SHOOTERS = ["expert", "density", "hunt"] as const;

/** Settings: fleets, one preset to run alone, and how many of the shooters to run. */
export async function strength(fleets = "2000", preset?: string, shooters = "3"): Promise<void> {
  for (const rules of Object.values(PRESETS).filter(({ name }) => !preset || name === preset)) {
    const rows = SHOOTERS.slice(0, Number(shooters)).map((name) => ({
      name,
      tallies: [0, 1, 2, 3].map(() => new Tally()),
    }));
    const luckOf = luckUnder(rules);
    for (let seed = 1; seed <= Number(fleets); seed++) {
      const ships = dealtFleet(rules, seed);
      const results = rows.map(({ name }) => {
        const shots = sink(builtIn(name), rules, ships, seed).map(({ square }) => square);
        return [shots.length, shots.length + luckOf(shots, ships)];
      });
      for (const [index, result] of results.entries()) {
        const values = [...result, ...result.map((shots, measure) => shots - results[0][measure])];
        for (const [column, value] of values.entries()) rows[index].tallies[column].add(value);
      }
    }
    report(`Shots to sink the same ${fleets} uniform ${rules.name} fleets`, [
      ["shooter", "shots", "without luck", "more than expert", "without luck"],
      ...rows.map(({ name, tallies }) => [name, ...tallies.map(({ interval }) => formatInterval(interval))]),
    ]);
  }
}
