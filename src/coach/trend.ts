import { mean, sum } from "../game/numbers.ts";

/** A figure for each game, and whether the latest games differ from those before. */
export interface Trend {
  /** Oldest first. */
  readonly values: readonly number[];
  /** The mean of the latest games; of all, while there are too few to compare. Null without any. */
  readonly now: number | null;
  readonly before: number | null;
  /** How many games `now` is the mean of. */
  readonly latest: number;
  /** Steady, unless chance is a poor explanation of the change. Null with too few games. */
  readonly direction: "rising" | "falling" | "steady" | null;
}

const LATEST = { least: 3, most: 20 };

export function trendOf(values: readonly number[]): Trend {
  const latest = Math.min(LATEST.most, values.length >> 1);
  if (latest < LATEST.least) {
    const now = values.length > 0 ? mean(values) : null;
    return { values, now, before: null, latest: values.length, direction: null };
  }
  const [earlier, later] = [values.slice(0, -latest), values.slice(-latest)];
  const [before, now] = [mean(earlier), mean(later)];
  // Pooled, since a rare mistake is often missing from the latest games by chance, which leaves them no spread.
  const variance = (squaredSpread(earlier) + squaredSpread(later)) / (values.length - 2);
  const error = Math.sqrt(variance * (1 / earlier.length + 1 / latest));
  const isClear = Math.abs(now - before) > clearMargin(error, values.length - 2);
  return {
    values,
    now,
    before,
    latest,
    direction: isClear ? (now > before ? "rising" : "falling") : "steady",
  };
}

/** The difference that chance exceeds one time in twenty: close to Student's t, for 3 degrees of freedom or more. */
export function clearMargin(standardError: number, freedom: number): number {
  return (1.96 + 2.4 / freedom + 3.6 / freedom ** 2) * standardError + 1e-9;
}

/** The sum of the squared distances from the mean. */
export function squaredSpread(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2));
}
