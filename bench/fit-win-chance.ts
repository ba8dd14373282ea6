/** Fits the network of `src/coach/outlook.ts` to games that `density` finishes, and writes its weights. */
import { writeFileSync } from "node:fs";
import { featuresOf } from "../src/coach/features.ts";
import { evaluate, type Network } from "../src/coach/outlook.ts";
import { shootAt } from "../src/coach/solo.ts";
import { randomFleet } from "../src/game/board/placement.ts";
import { isHit, type Rules } from "../src/game/events.ts";
import { pick, type RandomSource, randomFor } from "../src/game/random-source.ts";
import { CHOICES } from "../src/game/rule-fields.ts";
import { fleetSquares, PRESETS } from "../src/game/rules.ts";
import { densityShot } from "../src/players/density.ts";
import { huntShot } from "../src/players/hunt.ts";
import { blindShot } from "../src/players/strategy.ts";
import { casualShot } from "./casual.ts";
import { report } from "./measure.ts";

const FILE = "src/coach/model.json";
const UNITS = 12;
const BATCH = 128;
const STEPS = 40_000;

/** A position, and the misses that `density` went on to have. */
interface Sample {
  readonly features: readonly number[];
  readonly water: number;
  readonly misses: number;
}

export async function fitWinChance(games = "6000"): Promise<void> {
  const samples = Array.from({ length: Number(games) }, (_, game) => samplesFrom(game)).flat();
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(3)) : value;
  writeFileSync(FILE, JSON.stringify(fitted(samples), rounded));
  report("The model of win chances", [
    [`${samples.length} positions of ${games} games`, `written to ${FILE}: run npm run format`],
  ]);
}

/** In half the games a weaker player starts, since people reach positions that `density` never would. */
function samplesFrom(game: number): Sample[] {
  const random = randomFor("fit", game);
  const { classic, hasbro, russian, close } = PRESETS;
  const rules =
    [classic, classic, classic, hasbro, hasbro, hasbro, hasbro, russian, close][game % 13] ??
    otherRules(random);
  const starter = pick([blindShot, huntShot, casualShot], random);
  const handOver = random.below(2) * random.below(Math.min(90, rules.rows * rules.columns));
  const answers = [
    ...shootAt(
      rules,
      randomFleet(rules, random),
      (view) => (view.answers.length < handOver ? starter : densityShot)(view, random),
      random,
    ),
  ];
  const samples: Sample[] = [];
  // Neighbouring positions say much the same, but for the first after a weaker player.
  for (let known = handOver; known < answers.length; known += 1 + random.below(5)) {
    const { features, water, failed } = featuresOf(rules, answers.slice(0, known));
    const misses = answers.slice(known).filter((answer) => !isHit(answer)).length;
    if (water > 0 && !failed) samples.push({ features, water, misses: Math.min(water, misses) });
  }
  return samples;
}

function otherRules(random: RandomSource): Rules {
  const smallest = 1 + random.below(3);
  const rules: Rules = {
    rows: 5 + random.below(9),
    columns: 5 + random.below(9),
    fleet: Array.from({ length: 1 + random.below(8) }, () => smallest + random.below(6 - smallest)),
    gap: pick(CHOICES.gap, random),
    close: random.below(4) === 0,
    announce: pick(CHOICES.announce, random),
    turns: "solo",
  };
  return 4 * fleetSquares(rules) <= rules.rows * rules.columns ? rules : otherRules(random);
}

/** Maximum likelihood, by Adam. */
function fitted(samples: readonly Sample[]): Network {
  const random = randomFor("fit");
  const layer = (units: number, inputs: number): number[][] =>
    Array.from({ length: units }, () =>
      Array.from({ length: inputs + 1 }, () => 0.4 * (random.fraction() - 0.5)),
    );
  const network = { hidden: layer(UNITS, samples[0].features.length), output: layer(2, UNITS) };
  const rows = [...network.hidden, ...network.output];
  const [slopes, means, squares] = [0, 1, 2].map(() => rows.map((row) => new Float64Array(row.length)));
  for (let step = 0; step < STEPS; step++) {
    for (let count = 0; count < BATCH; count++) addSlopes(network, pick(samples, random), slopes);
    const pace = 0.01 * (1 - step / STEPS);
    for (const [unit, row] of rows.entries()) {
      for (let input = 0; input < row.length; input++) {
        // A little decay keeps the network tame on rules that it has not seen.
        const slope = slopes[unit][input] / BATCH - 1e-4 * row[input];
        means[unit][input] += 0.1 * (slope - means[unit][input]);
        squares[unit][input] += 0.01 * (slope ** 2 - squares[unit][input]);
        row[input] += (pace * means[unit][input]) / (Math.sqrt(squares[unit][input]) + 1e-8);
      }
      slopes[unit].fill(0);
    }
  }
  return network;
}

/** Adds the slope of one sample's log likelihood for each weight. */
function addSlopes(network: Network, { features, water, misses }: Sample, slopes: Float64Array[]): void {
  const { alpha, beta, units } = evaluate(network, features);
  const both = digamma(alpha + beta) - digamma(water + alpha + beta);
  const byAlpha = digamma(misses + alpha) - digamma(alpha) + both;
  const byBeta = digamma(water - misses + beta) - digamma(beta) + both;
  const byOutput = [((byAlpha - byBeta) * alpha * beta) / (alpha + beta), byAlpha * alpha + byBeta * beta];
  const add = (row: Float64Array, inputs: readonly number[], slope: number): void => {
    for (let input = 0; input < inputs.length; input++) row[input] += slope * inputs[input];
    row[inputs.length] += slope;
  };
  for (const [index, slope] of byOutput.entries()) add(slopes[UNITS + index], units, slope);
  const [first, second] = network.output;
  for (const [unit, value] of units.entries())
    add(slopes[unit], features, (byOutput[0] * first[unit] + byOutput[1] * second[unit]) * (1 - value ** 2));
}

function digamma(x: number): number {
  return x < 6 ? digamma(x + 1) - 1 / x : Math.log(x) - 1 / (2 * x) - 1 / (12 * x * x);
}
