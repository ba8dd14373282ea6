import type { Rules, Ship } from "../core/events.ts";
import { sum } from "../core/numbers.ts";
import { randomFleets } from "../core/placement.ts";
import { randomFor } from "../core/random-source.ts";
import { shipAt, whyNotShip } from "../core/ship.ts";
import { cellOf, squareAt, squareOf } from "../core/square.ts";
import { Placements } from "../odds/placements.ts";
import type { Puzzle } from "../odds/puzzle.ts";
import { estimateFor } from "./aiming.ts";
import { evenWeights, occupancy } from "./habits.ts";
import { PlacingModel } from "./placing-model.ts";
import type { View } from "./strategy.ts";

/** How much of what was learned of touching, and of shots, is left a game later. */
const MEMORY = 0.98;
/** Touches taken on trust, so that a few games apart prove nothing. */
const ASSUMED_TOUCHES = 2;
/** Ships that touch more often than this share of chance are taken to touch by chance. */
const AVOIDS = 0.5;
/** Names the stream of random numbers. Another name would change the games that a seed gives. */
const STREAM = "dossier";
const CONTACTS = ["sides", "all"] as const;

/** What the games so far have shown of one opponent: where it puts ships, whether they touch, and where it shoots. */
export class OpponentModel {
  games = 0;
  /** How early each square is shot at. It starts from where a density shooter would look. */
  readonly exposure: Float64Array;
  private readonly placements: Placements;
  private readonly placing: PlacingModel;
  /** For each kind of contact: how many were seen, how many chance would give, and chance's rate for a pair of ships. */
  private readonly touches = CONTACTS.map((gap) => ({ gap, seen: 0, expected: 0, byChance: Number.NaN }));

  constructor(private readonly rules: Rules) {
    this.placements = Placements.of(rules);
    this.placing = new PlacingModel(this.placements);
    this.exposure = occupancy(this.placements, evenWeights(this.placements));
  }

  learn(view: View): void {
    const { placements, rules, exposure } = this;
    const { puzzle, detected, undetected } = estimateFor(
      { ...view, pending: [] },
      randomFor(STREAM),
      (known) => this.priorIn(known),
    );
    const seen = detected.map((chance, placement) => chance + undetected[placement]);
    for (const placement of puzzle.certain) seen[placement] = 1;
    this.placing.learn(seen);

    const found = [...placements.all].filter((placement) => seen[placement] > 0.5);
    const ships = found.map((placement) =>
      shipAt(
        placements.sizeOf(placement),
        squareAt(placements.head[placement], rules),
        placements.isDown(placement) ? "vertical" : "horizontal",
      ),
    );
    const samples =
      this.games === 0 ? randomFleets(rules, randomFor(STREAM), Math.ceil(500 / rules.fleet.length)) : [];
    for (const touch of this.touches) {
      const touching = (fleet: readonly Ship[]): number => touchingPairs(fleet, { ...rules, gap: touch.gap });
      if (samples.length > 0)
        touch.byChance = sum(samples.map(touching)) / (samples.length * pairs(rules.fleet.length) || 1);
      touch.seen = MEMORY * touch.seen + touching(ships);
      touch.expected = MEMORY * touch.expected + touch.byChance * pairs(ships.length);
    }

    for (let cell = 0; cell < placements.cells; cell++) exposure[cell] *= MEMORY;
    for (const [order, name] of view.incoming.entries())
      exposure[cellOf(squareOf(name), rules)] += 0.05 * (1 - order / placements.cells);
    this.games++;
  }

  /** Weights for the placements, given the hits so far. Nothing, while chance explains this opponent as well. */
  priorIn({ evidence, placements }: Puzzle): Float64Array | undefined {
    const [side, any] = this.touches.map(
      ({ seen, expected }) => (seen + ASSUMED_TOUCHES) / (expected + ASSUMED_TOUCHES),
    );
    if (side > AVOIDS) return this.placing.weights;
    const prior = this.placing.weights?.slice() ?? evenWeights(placements);
    const hits = Float64Array.from(evidence.hitAt, Math.sign);
    const hitsNear = (placement: number, gap: Rules["gap"]): number =>
      placements.zoneOf(placement, gap).reduce((count, cell) => count + hits[cell], 0);
    for (const placement of placements.all) {
      const own = placements.sumOver(placement, hits);
      if (hitsNear(placement, "all") === own) continue;
      prior[placement] *= hitsNear(placement, "sides") > own ? side : any < side * 2 ? any : 1;
    }
    return prior;
  }
}

const pairs = (ships: number): number => (ships * (ships - 1)) / 2;

function touchingPairs(ships: readonly Ship[], rules: Rules): number {
  return sum(
    ships.map(
      (ship, index) => ships.slice(0, index).filter((other) => whyNotShip(ship, [other], rules)).length,
    ),
  );
}
