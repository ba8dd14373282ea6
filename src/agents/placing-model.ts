import { clamp } from "../core/numbers.ts";
import type { Berths } from "../odds/berths.ts";
import { densityOf } from "../odds/estimate.ts";
import { evenWeights, occupancy } from "./habits.ts";

/** How far one game moves the liking for a square, and for one exact berth; and how much of either is left a game later. */
const SQUARE_RATE = 0.03;
const BERTH_RATE = 0.15;
const MEMORY = 0.995;
/** The log of how much better than chance the model must have foreseen recent fleets, to be half trusted. */
const DOUBT = 4;
const EVIDENCE_MEMORY = 0.98;

/** Where one opponent likes to put ships: a softmax over berths, fitted a game at a time, and trusted as far as it has proved right. */
export class PlacingModel {
  private readonly bySquare: Float64Array;
  private readonly byBerth: Float64Array;
  private evidence = 0;
  /** Undefined while the opponent is as good as uniform. */
  weights?: Float64Array;

  constructor(private readonly berths: Berths) {
    this.bySquare = new Float64Array(berths.cells);
    this.byBerth = new Float64Array(berths.count);
  }

  /** `seen` is the chance that each berth held a ship, as far as the game told. */
  learn(seen: Float64Array): void {
    const { berths, bySquare, byBerth } = this;
    const weights = this.likings(1);
    const [totals, evenTotals] = [weights, evenWeights(berths)].map((each) => berths.sumByKind(each));
    this.evidence *= EVIDENCE_MEMORY;
    for (const berth of berths.all) {
      const kind = berths.kind[berth];
      const foreseen = weights[berth] / totals[kind];
      this.evidence += seen[berth] * Math.log(foreseen * evenTotals[kind]);
      byBerth[berth] = MEMORY * byBerth[berth] + BERTH_RATE * (seen[berth] - berths.ships[kind] * foreseen);
    }
    const [found, expected] = [densityOf({ berths }, seen), occupancy(berths, weights)];
    for (let cell = 0; cell < berths.cells; cell++)
      bySquare[cell] = MEMORY * bySquare[cell] + SQUARE_RATE * (found[cell] - expected[cell]);
    const trust = 1 / (1 + Math.exp(DOUBT - this.evidence));
    this.weights = trust < 0.05 ? undefined : this.likings(trust);
  }

  private likings(trust: number): Float64Array {
    const { berths } = this;
    const weights = new Float64Array(berths.count);
    for (const berth of berths.all)
      weights[berth] = Math.exp(
        trust * clamp(this.byBerth[berth] + berths.sumOver(berth, this.bySquare), -8, 8),
      );
    return weights;
  }
}
