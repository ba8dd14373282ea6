import { sum } from "../../game/numbers.ts";
import type { RandomSource } from "../../game/random-source.ts";
import type { Placements } from "../../odds/placements.ts";
import type { MatchHistory } from "./match-history.ts";
import { FEATURE, FEATURES, PlacingFeatures, SPREADS } from "./placing-features.ts";
import { dot, logChanceOf, type SoftmaxChoice, SoftmaxFit } from "./softmax-fit.ts";

/** Few features learn from few games; a long memory is exact, and a short one follows an opponent that changes. */
const FITS = [
  { spreads: SPREADS.habits, memory: 0.95 },
  { spreads: SPREADS.all, memory: 0.995 },
  { spreads: SPREADS.all, memory: 0.85 },
];
/** The trust in each fit before any game. The rest is in the base weights. */
const FIRST_TRUST = 0.03;
/** The chance that an opponent changes its ways between two games, which lets a distrusted fit recover. */
const CHANGE = 0.002;
/** Less trust than this, in one fit or in all together, is taken as none. */
const LEAST_TRUST = { one: 0.01, all: 0.5 };
/** The share of ships that is always expected by the base weights, so that a surprise costs little. */
const SURPRISES = 0.02;
/** The most placements that one game's ships are compared with. Beyond that they are sampled. */
const MOST_ROWS = 4_000;

export interface PlacingForecast {
  /** By placement. Within a kind of ship they average 1. */
  readonly weights: Float64Array;
  /** What it does to a placement's weight to touch another ship along a side, and only at a corner. */
  readonly touching: readonly [side: number, corner: number];
}

/** Where one opponent puts ships: softmaxes over the placements, each trusted as far as it has predicted. */
export class PlacingModel {
  private readonly fits = FITS.map(({ spreads, memory }) => new SoftmaxFit(spreads, memory));
  /** The chance that each fit is the right one, and last that the base weights are. */
  private trust = [...FITS.map(() => FIRST_TRUST), 1 - FITS.length * FIRST_TRUST];

  constructor(
    private readonly placements: Placements,
    private readonly history: MatchHistory,
    /** By placement: what is expected of an unknown opponent. */
    private readonly base: Float64Array,
  ) {}

  /** `seen` is the chance that each placement held a ship, by the answers alone. The history must not have this game yet. */
  learn(seen: Float64Array, random: RandomSource): void {
    const choices = this.choicesIn(seen, random);
    const foreseen = [
      ...this.fits.map((fit) => fit.learn(choices)),
      logChanceOf(choices, new Float64Array()),
    ];
    const best = Math.max(...foreseen);
    const odds = this.trust.map((trust, index) => trust * Math.exp(foreseen[index] - best));
    this.trust = odds.map((each) => ((1 - CHANGE) * each) / sum(odds) + CHANGE / odds.length);
  }

  /** Returns undefined as long as the base weights predict this opponent just as well. */
  forecast(): PlacingForecast | undefined {
    const { placements, trust, base } = this;
    if (1 - trust[FITS.length] < LEAST_TRUST.all) return undefined;
    const trusted = this.fits
      .map(({ coefficients }, index) => ({ coefficients, share: (1 - SURPRISES) * trust[index] }))
      .filter(({ share }) => share > LEAST_TRUST.one);
    const parts = [
      ...trusted,
      { coefficients: new Float64Array(), share: 1 - sum(trusted.map(({ share }) => share)) },
    ];

    const features = new PlacingFeatures(placements, this.history);
    const row = new Float64Array(FEATURES);
    const weights = new Float64Array(placements.count);
    for (const ofKind of placements.byKind) {
      const scores = parts.map(() => new Float64Array(ofKind.length));
      for (let index = 0; index < ofKind.length; index++) {
        features.write(ofKind[index], row, 0);
        for (let part = 0; part < parts.length; part++)
          scores[part][index] = dot(row, 0, parts[part].coefficients);
      }
      for (const [part, { share }] of parts.entries()) {
        const top = scores[part].reduce((most, score) => Math.max(most, score));
        const chances = scores[part].map((score, index) => base[ofKind[index]] * Math.exp(score - top));
        const scale = (share * ofKind.length) / sum(chances);
        for (let index = 0; index < ofKind.length; index++) weights[ofKind[index]] += scale * chances[index];
      }
    }
    const factor = (feature: number): number =>
      sum(parts.map(({ coefficients, share }) => share * Math.exp(coefficients[feature] ?? 0)));
    return { weights, touching: [factor(FEATURE.touchesSide), factor(FEATURE.touchesCorner)] };
  }

  /** Each ship as a choice among the placements that the other located ships left free, so that touching can be told from crowding. */
  private choicesIn(seen: Float64Array, random: RandomSource): SoftmaxChoice[] {
    const { placements, base } = this;
    const features = new PlacingFeatures(placements, this.history);
    const located = [...placements.all.filter((placement) => seen[placement] > 0.5)];
    const [claimed, beside, around] = [0, 1, 2].map(() => new Float64Array(placements.cells));
    const lay = (placement: number, change: 1 | -1): void => {
      for (const cell of placements.claimedBy(placement)) claimed[cell] += change;
      for (const cell of placements.zoneOf(placement, "sides")) beside[cell] += change;
      for (const cell of placements.zoneOf(placement, "all")) around[cell] += change;
    };
    for (const placement of located) lay(placement, 1);

    const most = Math.ceil(MOST_ROWS / sum(placements.ships));
    const choiceAmong = (ofKind: readonly number[], chosen?: number): SoftmaxChoice => {
      const drawn =
        ofKind.length > most ? ofKind.slice(0, most).map(() => ofKind[random.below(ofKind.length)]) : ofKind;
      const free = drawn.filter(
        (placement) => placement !== chosen && placements.sumOver(placement, claimed) === 0,
      );
      const options = chosen === undefined ? [...free] : [chosen, ...free];
      const rows = new Float64Array(options.length * FEATURES);
      for (const [index, placement] of options.entries()) {
        features.write(placement, rows, index * FEATURES);
        if (placements.sumOver(placement, beside) > 0) rows[index * FEATURES + FEATURE.touchesSide] = 1;
        else if (placements.sumOver(placement, around) > 0)
          rows[index * FEATURES + FEATURE.touchesCorner] = 1;
      }
      return {
        features: rows,
        base: new Float64Array(options.map((placement) => base[placement])),
        seen: new Float64Array(
          options.map((placement) => (chosen === undefined ? seen[placement] : Number(placement === chosen))),
        ),
      };
    };

    return placements.byKind.flatMap((ofKind, kind) => {
      const choices = located
        .filter((placement) => placements.kind[placement] === kind)
        .map((placement) => {
          lay(placement, -1);
          const choice = choiceAmong(ofKind, placement);
          lay(placement, 1);
          return choice;
        });
      // A ship that was never found still shows where it was not.
      const unlocated = Math.max(0, placements.ships[kind] - choices.length);
      const vague = unlocated > 0 && choiceAmong(ofKind);
      return vague && sum(vague.seen) > 0
        ? [...choices, ...new Array<SoftmaxChoice>(unlocated).fill(vague)]
        : choices;
    });
  }
}
