/** How much each square helps the search for one kind of undetected ship. That search causes most of a game's misses. */
import { sum } from "../game/numbers.ts";
import type { Puzzle } from "../odds/puzzle.ts";
import { layoutsFor } from "./lattices.ts";

export interface SearchTuning {
  /** A lattice is judged by how few shots it has left, and by how much each would find. */
  readonly fewShots: number;
  readonly richShots: number;
  /** What it is worth to rule out the last placement that covers a square. */
  readonly lastWay: number;
}

/** The placements of one kind in which an undetected ship may lie. */
export class Search {
  private readonly size: number;
  /** For each of them, the squares from which a shot would find it. */
  private readonly reaches: (readonly number[])[] = [];
  /** For each square, how many of them a shot would find, and their chance. */
  private readonly ways: Float64Array;
  private readonly chances: Float64Array;

  constructor(
    private readonly puzzle: Puzzle,
    undetected: Float64Array,
    kind: number,
    private readonly tuning: SearchTuning,
  ) {
    const { placements, rules, untouched } = puzzle;
    this.size = placements.sizes[kind];
    this.ways = new Float64Array(placements.cells);
    this.chances = new Float64Array(placements.cells);
    for (const placement of untouched) {
      if (placements.kind[placement] !== kind || undetected[placement] === 0) continue;
      const reach = placements.zoneOf(placement, rules.close ? "sides" : "none");
      this.reaches.push(reach);
      for (let index = 0; index < reach.length; index++) {
        this.ways[reach[index]]++;
        this.chances[reach[index]] += undetected[placement];
      }
    }
  }

  /** From 0 to 1: whether each square is on the lattice that would finish the search most cheaply. */
  onLattice(): Float64Array {
    const { chances, tuning } = this;
    const { count, layouts } = layoutsFor(this.size, this.puzzle.rules);
    let best = 0;
    for (let cell = 0; cell < chances.length; cell++) best = Math.max(best, chances[cell]);
    // Every lattice finds all that is left, so the best has few shots to go, and those that find much come first.
    const costs = new Array<number>(count).fill(0);
    for (let cell = 0; cell < chances.length; cell++) {
      if (chances[cell] === 0) continue;
      const share = chances[cell] / best;
      for (const layout of layouts) costs[layout[cell]] += tuning.fewShots - tuning.richShots * share * share;
    }
    const least = Math.min(...costs);
    const favour = costs.map((cost) => Math.exp(least - cost));
    const total = sum(favour);
    const onLattice = new Float64Array(chances.length);
    for (const layout of layouts)
      for (let cell = 0; cell < chances.length; cell++)
        if (chances[cell] > 0) onLattice[cell] += favour[layout[cell]] / total;
    return onLattice;
  }

  /** For each square, how much a miss there helps to rule out the squares around it. It is about 1 in open water. */
  relief(): Float64Array {
    const scarcity = this.ways.map((ways) => (ways > 1 ? 1 / ways : this.tuning.lastWay));
    const relief = new Float64Array(scarcity.length);
    for (const reach of this.reaches) {
      if (reach.length === 1) continue;
      let total = 0;
      for (let index = 0; index < reach.length; index++) total += scarcity[reach[index]];
      for (let index = 0; index < reach.length; index++)
        relief[reach[index]] += (total - scarcity[reach[index]]) / (reach.length - 1);
    }
    return relief;
  }
}
