/** Whether paired results favour one side by more than luck would. */
import { sum } from "../../game/numbers.ts";

/** Outcomes this unlikely are left out, so that a distribution's width grows only with the root of the games. */
const NEGLIGIBLE = 1e-15;
/** Multiplications for one test: a few tenths of a second. */
const MOST_WORK = 1e8;

/** `chances[i]` is the chance of the total `least + i`. */
interface Distribution {
  readonly least: number;
  readonly chances: Float64Array;
}

/**
 * The two-sided p-value of the paired permutation test: the chance of a total this far from 0, if each difference
 * were as likely to have had the other sign. For wins and losses, as +1 and -1, it is the binomial test.
 * `differences` says how often each whole number occurred.
 */
export function pValue(differences: ReadonlyMap<number, number>): number {
  const sizes = new Map<number, number>();
  for (const [difference, count] of differences) {
    if (difference !== 0) sizes.set(Math.abs(difference), (sizes.get(Math.abs(difference)) ?? 0) + count);
  }
  const lead = Math.abs(sum([...differences].map(([difference, count]) => difference * count)));
  if (lead === 0) return 1;

  let totals: Distribution = { least: 0, chances: Float64Array.of(1) };
  let work = 0;
  for (const [size, count] of [...sizes].sort(([a], [b]) => a - b)) {
    const heads = coinTosses(count);
    work += totals.chances.length * heads.chances.length;
    // Only many hundreds of games cost this much, and by then the totals follow the normal curve.
    if (work > MOST_WORK) return normalTails(lead / Math.sqrt(sum([...sizes].map(([d, n]) => d * d * n))));
    totals = withMultiples(totals, heads, size);
  }
  // The differences that fall to the side behind add up to this at most.
  const behind = (sum([...sizes].map(([size, count]) => size * count)) - lead) / 2;
  return Math.min(1, 2 * sum(totals.chances.subarray(0, Math.max(0, behind - totals.least + 1))));
}

/** The number of heads, worked outwards from the middle, since 2 ** -count can be too small for a float. */
function coinTosses(count: number): Distribution {
  const middle = count >> 1;
  const lower = [1];
  for (let heads = middle; heads > 0 && lower[lower.length - 1] > NEGLIGIBLE; heads--)
    lower.push((lower[lower.length - 1] * heads) / (count - heads + 1));
  const weights = [...lower.toReversed(), ...lower.slice(count % 2 === 0 ? 1 : 0)];
  const whole = sum(weights);
  return {
    least: middle - lower.length + 1,
    chances: Float64Array.from(weights, (weight) => weight / whole),
  };
}

/** The distribution of `total + size * heads`. */
function withMultiples(totals: Distribution, heads: Distribution, size: number): Distribution {
  const chances = new Float64Array(totals.chances.length + size * (heads.chances.length - 1));
  for (const [step, chance] of heads.chances.entries()) {
    for (let total = 0; total < totals.chances.length; total++)
      chances[total + size * step] += totals.chances[total] * chance;
  }
  const tail = chances.findIndex((chance) => chance > NEGLIGIBLE);
  return {
    least: totals.least + size * heads.least + tail,
    chances: chances.subarray(tail, chances.length - tail),
  };
}

/** The chance that a standard normal value is further than `z` from 0, by Simpson's rule. */
function normalTails(z: number): number {
  const [steps, width] = [1000, 0.01];
  let area = 0;
  for (let step = 0; step <= steps; step++)
    area += (step % steps === 0 ? 1 : step % 2 === 1 ? 4 : 2) * Math.exp(-((z + step * width) ** 2) / 2);
  return Math.min(1, ((area * width) / 3) * Math.sqrt(2 / Math.PI));
}
