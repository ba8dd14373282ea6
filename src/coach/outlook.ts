/**
 * How many shots `density` would still need from a position. The hits are known. The misses are taken as
 * beta-binomial, which is exact when only submarines are left, and a small fitted network gives its two parameters.
 */
import { clamp } from "../game/numbers.ts";
import type { Features } from "./features.ts";
import model from "./model.json" with { type: "json" };

export interface Outlook extends Pick<Features, "hits" | "ships"> {
  /** The chance of each number of misses, from 0. */
  readonly misses: Float64Array;
}

/** A row for each unit: a weight for each of its inputs, and then its bias. */
export interface Network {
  readonly hidden: readonly (readonly number[])[];
  readonly output: readonly (readonly number[])[];
}

export function outlookOf({ hits, ships, water, features }: Features): Outlook {
  if (ships <= 0) return { hits: 0, ships: 0, misses: Float64Array.of(1) };
  const { alpha, beta } = evaluate(model, features);
  return { hits, ships, misses: betaBinomial(water, alpha, beta) };
}

export function expectedShots({ hits, misses }: Outlook): number {
  let shots = hits;
  for (let count = 0; count < misses.length; count++) shots += misses[count] * count;
  return shots;
}

/** The network corrects the first feature, which is a guess at the mean, and says how sure that is. */
export function evaluate(
  { hidden, output }: Network,
  features: readonly number[],
): { alpha: number; beta: number; units: number[] } {
  const units = hidden.map((weights) => Math.tanh(weighed(weights, features)));
  const share = 1 / (1 + Math.exp(-features[0] - weighed(output[0], units)));
  const sureness = Math.exp(clamp(weighed(output[1], units), -3, 8));
  return { alpha: share * sureness, beta: (1 - share) * sureness, units };
}

function weighed(weights: readonly number[], inputs: readonly number[]): number {
  let total = weights[inputs.length];
  for (let index = 0; index < inputs.length; index++) total += weights[index] * inputs[index];
  return total;
}

/** In logarithms, since the terms for a large board span more than a float does. */
function betaBinomial(most: number, alpha: number, beta: number): Float64Array {
  const terms = new Float64Array(most + 1);
  let top = 0;
  for (let count = 0; count < most; count++) {
    const ratio = ((most - count) * (count + alpha)) / ((count + 1) * (most - count - 1 + beta));
    terms[count + 1] = terms[count] + Math.log(ratio);
    top = Math.max(top, terms[count + 1]);
  }
  let total = 0;
  for (let count = 0; count <= most; count++) {
    terms[count] = Math.exp(terms[count] - top);
    total += terms[count];
  }
  for (let count = 0; count <= most; count++) terms[count] /= total;
  return terms;
}
