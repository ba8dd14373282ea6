import { sum } from "../game/numbers.ts";

/** A figure for each game, and whether the latest games differ from those before. */
export interface Trend {
  /** Oldest first. */
  readonly values: readonly number[];
  /** The mean of the latest games; of all, while there are too few to compare. Null without any. */
  readonly now: number | null;
  readonly before: number | null;
  /** How many games `now` is the mean of. */
  readonly latest: number;
  /** It is steady unless the change is too large to be chance. Null with too few games. */
  readonly direction: "rising" | "falling" | "steady" | null;
}

const LATEST = { least: 3, most: 20 };

/** A rate comes with the shots of each game as `weights`, so that a short game counts for little. */
export function trendOf(values: readonly number[], weights: readonly number[] = values.map(() => 1)): Trend {
  const latest = Math.min(LATEST.most, values.length >> 1);
  if (latest < LATEST.least) {
    const now = values.length > 0 ? pooled(values, weights).mean : null;
    return { values, now, before: null, latest: values.length, direction: null };
  }
  const earlier = pooled(values.slice(0, -latest), weights.slice(0, -latest));
  const later = pooled(values.slice(-latest), weights.slice(-latest));
  // One variance for both, since a rare mistake is often missing from all the latest games by chance.
  const variance = (earlier.squares + later.squares) / (values.length - 2);
  const error = Math.sqrt(variance * (1 / earlier.weight + 1 / later.weight));
  const [before, now] = [earlier.mean, later.mean];
  const isClear = Math.abs(now - before) > clearMargin(error, values.length - 2);
  return {
    values,
    now,
    before,
    latest,
    direction: isClear ? (now > before ? "rising" : "falling") : "steady",
  };
}

/** The total weight, the weighted mean, and the weighted sum of the squared distances from it. */
export function pooled(
  values: readonly number[],
  weights: readonly number[] = values.map(() => 1),
): { weight: number; mean: number; squares: number } {
  const weight = sum(weights);
  const mean = sum(values.map((value, index) => weights[index] * value)) / weight;
  return { weight, mean, squares: sum(values.map((value, index) => weights[index] * (value - mean) ** 2)) };
}

/** The difference that chance exceeds one time in twenty: close to Student's t, for 3 degrees of freedom or more. */
export function clearMargin(standardError: number, freedom: number): number {
  return (1.96 + 2.4 / freedom + 3.6 / freedom ** 2) * standardError + 1e-9;
}
