import { clamp } from "../core/numbers.ts";
import { densityOf } from "../odds/estimate.ts";
import type { Placements } from "../odds/placements.ts";
import { evenWeights, occupancy } from "./habits.ts";

/** How far one game moves the weight of a square, and of one exact placement; and how much of either is left a game later. */
const SQUARE_RATE = 0.03;
const PLACEMENT_RATE = 0.15;
const MEMORY = 0.995;
/** The log of how much better than chance the model must have foreseen recent fleets, to be half trusted. */
const DOUBT = 4;
const EVIDENCE_MEMORY = 0.98;

/** Where one opponent likes to put ships: a softmax over placements, fitted a game at a time, and trusted as far as it has proved right. */
export class PlacingModel {
  private readonly bySquare: Float64Array;
  private readonly byPlacement: Float64Array;
  private evidence = 0;
  /** Undefined while the opponent is as good as uniform. */
  weights?: Float64Array;

  constructor(private readonly placements: Placements) {
    this.bySquare = new Float64Array(placements.cells);
    this.byPlacement = new Float64Array(placements.count);
  }

  /** `seen` is the chance that each placement held a ship, as far as the game told. */
  learn(seen: Float64Array): void {
    const { placements, bySquare, byPlacement } = this;
    const weights = this.weightsAt(1);
    const [totals, evenTotals] = [weights, evenWeights(placements)].map((each) => placements.sumByKind(each));
    this.evidence *= EVIDENCE_MEMORY;
    for (const placement of placements.all) {
      const kind = placements.kind[placement];
      const foreseen = weights[placement] / totals[kind];
      this.evidence += seen[placement] * Math.log(foreseen * evenTotals[kind]);
      byPlacement[placement] =
        MEMORY * byPlacement[placement] +
        PLACEMENT_RATE * (seen[placement] - placements.ships[kind] * foreseen);
    }
    const [found, expected] = [densityOf({ placements }, seen), occupancy(placements, weights)];
    for (let cell = 0; cell < placements.cells; cell++)
      bySquare[cell] = MEMORY * bySquare[cell] + SQUARE_RATE * (found[cell] - expected[cell]);
    const trust = 1 / (1 + Math.exp(DOUBT - this.evidence));
    this.weights = trust < 0.05 ? undefined : this.weightsAt(trust);
  }

  private weightsAt(trust: number): Float64Array {
    const { placements } = this;
    const weights = new Float64Array(placements.count);
    for (const placement of placements.all)
      weights[placement] = Math.exp(
        trust * clamp(this.byPlacement[placement] + placements.sumOver(placement, this.bySquare), -8, 8),
      );
    return weights;
  }
}
