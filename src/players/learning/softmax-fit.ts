import { solverOf } from "./cholesky.ts";

/** One choice among alternatives, each of which is a row of features. */
export interface SoftmaxChoice {
  readonly features: Float64Array;
  /** The weight of each alternative before any feature counts. */
  readonly base: Float64Array;
  /** How well each alternative fits what was seen: 1 for the one chosen and 0 for the others, where that is known. */
  readonly seen: Float64Array;
}

/** Halvings of a step that overshoots, as one does when a rare feature turns out to decide. */
const MOST_HALVINGS = 6;

/**
 * A softmax over alternatives, fitted online: one Newton step for each batch of choices, with all earlier batches
 * summed up as a normal distribution of the coefficients.
 */
export class SoftmaxFit {
  coefficients: Float64Array;
  private readonly size: number;
  /** The lower triangle of a square matrix. */
  private readonly precision: Float64Array;

  constructor(
    /** How large each coefficient is expected to be. Features beyond these are left out. */
    private readonly spreads: readonly number[],
    /** Each batch multiplies the weight of earlier ones by this. */
    private readonly memory: number,
  ) {
    this.size = spreads.length;
    this.coefficients = new Float64Array(this.size);
    this.precision = new Float64Array(this.size ** 2);
    for (const [index, spread] of spreads.entries()) this.precision[index * (this.size + 1)] = spread ** -2;
  }

  /** Returns the log of the chance that it gave these choices before it saw them. */
  learn(choices: readonly SoftmaxChoice[]): number {
    const { size, precision, spreads, memory, coefficients } = this;
    // What is forgotten gives way to the prior, which pulls each coefficient towards 0.
    for (let index = 0; index < precision.length; index++) precision[index] *= memory;
    const pull = coefficients.map((value, index) => (-(1 - memory) * value) / spreads[index] ** 2);
    for (const [index, spread] of spreads.entries())
      precision[index * (size + 1)] += (1 - memory) / spread ** 2;

    const before = precision.slice();
    const gradient = pull.slice();
    const foreseen = logChanceOf(choices, coefficients, (choice, chances, posterior) =>
      addSlopes(choice, chances, posterior, gradient, precision),
    );
    const step = solverOf(precision)(gradient);
    const [pulled, curvature] = [dot(pull, 0, step), quadratic(before, step)];
    for (let share = 1; share >= 2 ** -MOST_HALVINGS; share /= 2) {
      const next = coefficients.map((value, index) => value + share * step[index]);
      if (logChanceOf(choices, next) + share * pulled - (share ** 2 * curvature) / 2 < foreseen) continue;
      this.coefficients = next;
      break;
    }
    return foreseen;
  }
}

/** The log of the chance of what was seen. `visit` gets each alternative's chance, before and after seeing. */
export function logChanceOf(
  choices: readonly SoftmaxChoice[],
  coefficients: Float64Array,
  visit?: (choice: SoftmaxChoice, chances: Float64Array, posterior: Float64Array) => void,
): number {
  let logChance = 0;
  for (const choice of choices) {
    const { features, base, seen } = choice;
    const width = features.length / base.length;
    const chances = new Float64Array(base.length);
    let top = Number.NEGATIVE_INFINITY;
    for (let row = 0; row < base.length; row++) {
      chances[row] = dot(features, row * width, coefficients);
      top = Math.max(top, chances[row]);
    }
    let [total, fitting] = [0, 0];
    for (let row = 0; row < base.length; row++) {
      chances[row] = base[row] * Math.exp(Math.max(-200, chances[row] - top));
      total += chances[row];
      fitting += chances[row] * seen[row];
    }
    logChance += Math.log(fitting / total);
    visit?.(
      choice,
      chances.map((weight) => weight / total),
      chances.map((weight, row) => (weight * seen[row]) / fitting),
    );
  }
  return logChance;
}

/** Adds the features seen less those expected to the gradient, and the covariance of those expected to the precision. */
function addSlopes(
  { features }: SoftmaxChoice,
  chances: Float64Array,
  posterior: Float64Array,
  gradient: Float64Array,
  precision: Float64Array,
): void {
  const size = gradient.length;
  const width = features.length / chances.length;
  const mean = new Float64Array(size);
  for (let row = 0, at = 0; row < chances.length; row++, at += width) {
    for (let one = 0; one < size; one++) {
      const expected = chances[row] * features[at + one];
      if (features[at + one] === 0) continue;
      mean[one] += expected;
      gradient[one] += posterior[row] * features[at + one] - expected;
      for (let other = 0; other <= one; other++)
        precision[one * size + other] += expected * features[at + other];
    }
  }
  for (let one = 0; one < size; one++)
    for (let other = 0; other <= one; other++) precision[one * size + other] -= mean[one] * mean[other];
}

export function dot(values: Float64Array, from: number, coefficients: Float64Array): number {
  let total = 0;
  for (let index = 0; index < coefficients.length; index++)
    total += values[from + index] * coefficients[index];
  return total;
}

function quadratic(lower: Float64Array, vector: Float64Array): number {
  let total = 0;
  for (let one = 0; one < vector.length; one++)
    for (let other = 0; other <= one; other++)
      total += (other < one ? 2 : 1) * lower[one * vector.length + other] * vector[one] * vector[other];
  return total;
}
