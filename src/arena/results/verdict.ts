/** Whether one of two agents is the better, from the differences between them, game by game. */
import { mean, sum } from "../../game/numbers.ts";
import { pValue } from "./exact-test.ts";
import { Tally, Z } from "./statistics.ts";

/** Equal agents are told apart at most this often. */
const SIGNIFICANCE = 0.05;
/** A smaller lead, in standard deviations, is taken as this large in working out how many more games are needed. */
const LEAST_LEAD = 0.5;

/** For the sequential test: the sums of squared differences near which it is most sensitive. */
const SCALES = { wins: [5, 80], shots: [20, 500, 10_000] };

export interface Verdict {
  /** The chance that equal agents would be this far apart: under the sequential test, at any time so far. */
  readonly p: number;
  /** The sign of the differences, once they are more than luck. */
  readonly sign: -1 | 0 | 1;
  /** Without a sign: about how many more games would give one, if the lead so far is real. */
  readonly moreGames: number | null;
}

/** Each difference is 1 or -1 for a duel, or one agent's shots less the other's. */
export class Differences {
  readonly tally = new Tally();
  private lead = 0;
  private squares = 0;
  private mostEvidence = 1;
  private sureOf: Verdict["sign"] = 0;

  /** The sequential test needs the differences in the order of the rounds. */
  constructor(
    private readonly kind: keyof typeof SCALES,
    private readonly sequential = false,
  ) {}

  add(difference: number): void {
    this.tally.add(difference);
    this.lead += difference;
    this.squares += difference ** 2;
    // Between duels, only when each has moved first as often.
    if (!this.sequential || this.sureOf || (this.kind === "wins" && this.tally.size % 2 === 1)) return;
    this.mostEvidence = Math.max(this.mostEvidence, this.evidence(1));
    if (this.mostEvidence >= 1 / SIGNIFICANCE) this.sureOf = this.lead > 0 ? 1 : -1;
  }

  /** Whether the sequential test has decided. Later games do not change its verdict. */
  get isSure(): boolean {
    return this.sureOf !== 0;
  }

  get verdict(): Verdict {
    const p = this.sequential ? 1 / this.mostEvidence : pValue(this.tally.counts);
    if (p > SIGNIFICANCE) return { p, sign: 0, moreGames: this.moreGames() };
    return { p, sign: this.sureOf || (this.lead > 0 ? 1 : -1), moreGames: null };
  }

  /**
   * The odds against equal agents, were the run `times` as long with the same results: a likelihood ratio, mixed over
   * normal sizes of the true lead. For equal agents it is a supermartingale, so by Ville's inequality its chance of
   * ever reaching 20 is 1 in 20 at most.
   */
  private evidence(times: number, lead = this.lead): number {
    return mean(
      SCALES[this.kind].map((scale) => {
        const spread = scale + times * this.squares;
        return Math.sqrt(scale / spread) * Math.exp((times * lead) ** 2 / (2 * spread));
      }),
    );
  }

  /** Null for agents that have never differed. Rounded up to two digits, since it is rough. */
  private moreGames(): number | null {
    const { squares, tally } = this;
    if (squares === 0) return null;
    const lead = Math.max(Math.abs(this.lead), LEAST_LEAD * Math.sqrt(squares));
    // The normal curve, less one game's difference, is close to the exact test.
    const step =
      sum([...tally.counts].map(([difference, count]) => Math.abs(difference) * count)) / tally.size;
    const decides = (times: number): boolean =>
      this.sequential
        ? this.evidence(times, lead) >= 1 / SIGNIFICANCE
        : times * lead - step >= Z * Math.sqrt(times * squares);
    let more = 1;
    while (!decides(1 + more / tally.size)) more += 10 ** Math.max(0, String(more).length - 2);
    const isOdd = this.sequential && this.kind === "wins" && (tally.size + more) % 2 === 1;
    return more + Number(isOdd);
  }
}
