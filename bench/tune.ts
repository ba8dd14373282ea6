/** Fits the expert's aim. Each game moves every setting a step up, a step down or not at all, which gives all slopes at once. */
import { writeFileSync } from "node:fs";
import { formatInterval, Tally } from "../src/arena/results/statistics.ts";
import type { Rules } from "../src/game/events.ts";
import { clamp, mean, sum } from "../src/game/numbers.ts";
import { randomFor } from "../src/game/random-source.ts";
import { PRESETS } from "../src/game/rules.ts";
import { Expert } from "../src/players/expert.ts";
import type { Tuning } from "../src/players/shot-scores.ts";
import { Computer } from "../src/players/strategy.ts";
import TUNINGS from "../src/players/tuning.json" with { type: "json" };
import { print } from "../src/ui/text/output.ts";
import { dealtFleet, sink } from "./duel.ts";
import { luckUnder } from "./luck.ts";
import { report } from "./measure.ts";

type Setting = keyof Tuning;

const SHARED = {
  longLattice: 0.06,
  fewShots: 0.25,
  relief: 0.1,
  edge: 0.05,
  discovery: 0.3,
  latticeMiss: 0.025,
  reliefMiss: 0.03,
};
/** For each tuning: the rules that it is fitted on, and the step of each setting that matters there. */
const FITS: Record<keyof typeof TUNINGS, { rules: Rules; steps: Partial<Tuning> }> = {
  plain: {
    rules: PRESETS.hasbro,
    steps: { ...SHARED, smallFirst: 0.2, shortLattice: 0.05, nextLattice: 0.04, lastWay: 0.2 },
  },
  gap: { rules: { ...PRESETS.hasbro, gap: "all" }, steps: { ...SHARED, shortLattice: 0.05, lastWay: 0.2 } },
  close: { rules: PRESETS.close, steps: { ...SHARED, richShots: 1, directHit: 0.25, information: 0.25 } },
};
/** No figure is measured on seeds this high. */
const FIRST_SEED = 1_000_000;
/** The steps that a setting moves in a round, for each shot that one step saves. */
const RATE = 5;

/** Settings: the tuning, rounds, and games a round. It starts from tuning.json, and rewrites that if fresh fleets bear the result out. */
export async function tune(name = "plain", rounds = "10", games = "3000"): Promise<void> {
  if (!Object.hasOwn(FITS, name)) {
    console.error(`The tunings are ${Object.keys(FITS).join(", ")}.`);
    process.exitCode = 2;
    return;
  }
  const { rules, steps } = FITS[name as keyof typeof FITS];
  const before: Tuning = TUNINGS[name as keyof typeof FITS];
  const settings = Object.entries(steps) as [Setting, number][];
  const moved = (from: Tuning, moves: readonly number[]): Tuning => ({
    ...from,
    ...Object.fromEntries(
      settings.map(([setting, step], index) => [
        setting,
        Number((from[setting] + step * moves[index]).toFixed(3)),
      ]),
    ),
  });
  const luckOf = luckUnder(rules);
  let seed = FIRST_SEED;
  const shotsOf = (tuning: Tuning): number => {
    const ships = dealtFleet(rules, seed);
    const shots = sink(new Computer("expert", new Expert(tuning)), rules, ships, seed).map(
      ({ square }) => square,
    );
    return shots.length + luckOf(shots, ships);
  };
  const eachGame = <Result>(play: () => Result): Result[] =>
    Array.from({ length: Number(games) }, () => {
      seed++;
      return play();
    });

  let tuning = before;
  for (let round = 1; round <= Number(rounds); round++) {
    const random = randomFor("tune", round);
    const trials = eachGame(() => {
      const moves = settings.map(() => random.below(3) - 1);
      return { moves, shots: shotsOf(moved(tuning, moves)) };
    });
    const average = mean(trials.map(({ shots }) => shots));
    const slopeOf = (index: number): number =>
      sum(trials.map(({ moves, shots }) => moves[index] * (shots - average))) / ((2 / 3) * trials.length);
    tuning = moved(
      tuning,
      settings.map((_, index) => clamp(-RATE * slopeOf(index), -1, 1)),
    );
    print(`round ${round}: ${average.toFixed(2)} shots`);
  }

  const saved = new Tally();
  eachGame(() => saved.add(shotsOf(before) - shotsOf(tuning)));
  const isBetter = saved.interval.low > 0;
  if (isBetter)
    writeFileSync("src/players/tuning.json", `${JSON.stringify({ ...TUNINGS, [name]: tuning }, null, 2)}\n`);
  report(
    `Shots saved on fresh fleets: ${formatInterval(saved.interval)}, so tuning.json ${isBetter ? "is rewritten" : "stays"}`,
    settings.map(([setting]) => [setting, `${before[setting]}`, `${tuning[setting]}`]),
  );
}
