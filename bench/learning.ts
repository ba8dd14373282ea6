/** What learning costs where there is nothing to learn, and what it saves against a person with a habit. */

import { knowledgeOfPerson } from "../src/app/matches/memory.ts";
import { formatInterval, Tally } from "../src/arena/results/statistics.ts";
import type { GameEvent, Knowledge, Ship } from "../src/game/events.ts";
import { mean } from "../src/game/numbers.ts";
import { randomFor } from "../src/game/random-source.ts";
import { PRESETS } from "../src/game/rules.ts";
import { percent } from "../src/game/text.ts";
import { builtIn } from "../src/players/built-in.ts";
import { PERSON } from "../src/referee/seating.ts";
import { playWholeGame } from "../src/referee/whole-game.ts";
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

const HABITS = [
  "fixed",
  "corner, 4 ships in 5",
  "edges, 4 ships in 5",
  "corner",
  "edges",
  "apart",
  "uniform",
];
const GAMES_STUDIED = 10;
/** Each is an eleventh game, played with the memory and without. */
const TRIALS = 20;

/** Settings: simulated people for each habit, and a word that picks some habits. */
export async function memory(people = "50", only = ""): Promise<void> {
  const rules = PRESETS.hasbro;
  const rows = [["habit", "without", "saved"]];
  for (const habit of HABITS.filter((name) => name.includes(only))) {
    const [without, saved] = [new Tally(), new Tally()];
    for (let index = 0; index < Number(people); index++) {
      const p1 = Object.assign(partner(habit, "parity"), { seat: PERSON });
      const logs: GameEvent[][] = [];
      const recalled = (): Promise<Knowledge | undefined> =>
        knowledgeOfPerson({ savedLogs: () => logs }, rules, PERSON);
      for (let game = 0; game < GAMES_STUDIED; game++) {
        const knowledge = await recalled();
        const setup = {
          rules,
          first: "p1",
          seed: 1000 * index + game,
          ...(knowledge && { knowledge }),
        } as const;
        logs.unshift((await playWholeGame({ p1, p2: builtIn("expert") }, setup)).events);
      }
      const knowledge = await recalled();
      const trials = Array.from({ length: TRIALS }, (_, trial) => {
        const ships = p1.place(randomFor(index, trial)) as Ship[];
        return [undefined, knowledge].map(
          (known) => sink(builtIn("expert"), rules, ships, trial, { seat: PERSON, knowledge: known }).length,
        );
      });
      // One person's trials share a memory, and so count as one measurement.
      without.add(mean(trials.map(([fresh]) => fresh)));
      saved.add(mean(trials.map(([fresh, studied]) => fresh - studied)));
    }
    rows.push([habit, without.interval.mean.toFixed(1), formatInterval(saved.interval)]);
  }
  report(
    `Shots for a simulated person's hasbro fleet after ${GAMES_STUDIED} games, over ${people} people`,
    rows,
  );
}
