/** Running totals, and their 95% intervals. */

/** Of the normal distribution, for 95% intervals. */
export const Z = 1.96;

export interface Interval {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** Whole numbers, kept as how often each occurred, so that memory does not grow with their count. */
export class Tally {
  readonly counts = new Map<number, number>();
  size = 0;

  add(value: number): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    this.size++;
  }

  /** In order, so that not even rounding depends on the order of adding. */
  private get sorted(): [value: number, count: number][] {
    return [...this.counts].sort(([a], [b]) => a - b);
  }

  /** The mean and its 95% interval, which one value alone cannot give. */
  get interval(): Interval {
    const average = (of: (value: number) => number): number =>
      this.sorted.reduce((total, [value, count]) => total + of(value) * count, 0) / this.size;
    const mean = average((value) => value);
    const margin =
      this.size > 1
        ? studentT(this.size - 1) * Math.sqrt(average((value) => (value - mean) ** 2) / (this.size - 1))
        : Number.POSITIVE_INFINITY;
    return { mean, low: mean - margin, high: mean + margin };
  }

  /** The least value that this share of all values does not exceed. */
  percentile(share: number): number {
    let seen = 0;
    for (const [value, count] of this.sorted) {
      seen += count;
      if (seen >= share * this.size) return value;
    }
    return Number.NaN;
  }
}

/** Totals are kept as whole numbers of these parts, so that not even rounding depends on the order of adding. */
const PARTS = 10_000;

/** A mean over shots, from one total a game. Shots of one game are alike, so the interval treats a game as one sample. */
export class MeanPerShot {
  private games = 0;
  private readonly sums = { total: 0, shots: 0, totalSquared: 0, shotsSquared: 0, product: 0 };

  add(gameTotal: number, shots: number): void {
    const { sums } = this;
    const total = Math.round(gameTotal * PARTS);
    this.games++;
    sums.total += total;
    sums.shots += shots;
    sums.totalSquared += total ** 2;
    sums.shotsSquared += shots ** 2;
    sums.product += total * shots;
  }

  /** The usual interval of a ratio estimator, from how far each game's total is from the mean times its shots. */
  get interval(): Interval {
    const { games } = this;
    const { total, shots, totalSquared, shotsSquared, product } = this.sums;
    const ratio = total / shots;
    const squares = Math.max(0, totalSquared - 2 * ratio * product + ratio ** 2 * shotsSquared);
    const error = Math.sqrt((squares * games) / (games - 1)) / shots / PARTS;
    const margin = games > 1 ? studentT(games - 1) * error : Number.POSITIVE_INFINITY;
    const mean = ratio / PARTS;
    return { mean, low: mean - margin, high: mean + margin };
  }
}

/** The 97.5th percentile of Student's t: tabled where the series for it is poor. */
function studentT(freedom: number): number {
  return [12.71, 4.3, 3.18, 2.78][freedom - 1] ?? Z + 2.37 / freedom + 2.82 / freedom ** 2;
}

/** Wilson's 95% interval for a share, which stays accurate for few games and lopsided scores. */
export function shareInterval(successes: number, trials: number): Interval {
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const margin =
    (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return { mean: successes / trials, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** For what cannot be negative, such as shots. With few games its interval would reach below 0. */
export function notBelowZero(interval: Interval): Interval {
  return Number.isFinite(interval.low) ? { ...interval, low: Math.max(0, interval.low) } : interval;
}

/** For an interval that reaches equally far to both sides. */
export function formatInterval({ mean, high }: Interval, digits = 2): string {
  if (Number.isNaN(mean)) return "-";
  if (!Number.isFinite(high)) return mean.toFixed(digits);
  return `${mean.toFixed(digits)} ± ${(high - mean).toFixed(digits)}`;
}

/** For an interval from `notBelowZero`. One that reaches down to 0 is given by its ends. */
export function formatNotBelowZero(interval: Interval, digits = 2): string {
  const { mean, low, high } = interval;
  return low === 0 && mean > 0
    ? `${mean.toFixed(digits)} (0 to ${high.toFixed(digits)})`
    : formatInterval(interval, digits);
}

/** Solo scores by round, in which everyone shoots at the same fleet. Two bytes a game. */
export class PairedScores {
  /** By agent, with 0 for a round that it has not played. */
  private readonly scores: Uint16Array[];

  constructor(agents: number) {
    this.scores = Array.from({ length: agents }, () => new Uint16Array(0));
  }

  /** Returns everyone's score in that round so far. */
  add(round: number, agent: number, score: number): number[] {
    if (round >= this.scores[agent].length) {
      const longer = new Uint16Array(Math.ceil(1.5 * (round + 1)));
      longer.set(this.scores[agent]);
      this.scores[agent] = longer;
    }
    this.scores[agent][round] = score;
    return this.scores.map((own) => own[round] ?? 0);
  }
}
