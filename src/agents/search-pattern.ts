/** How each square serves the search for one kind of undetected ship, which is what most of a game's misses go on. */
import { sum } from "../core/numbers.ts";
import type { Puzzle } from "../odds/puzzle.ts";
import { latticesFor, offsetAt, offsetsOf } from "./lattices.ts";
import type { Tuning } from "./shot-scores.ts";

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
    private readonly tuning: Tuning,
  ) {
    const { placements, rules, untouched } = puzzle;
    this.size = placements.sizes[kind];
    this.ways = new Float64Array(placements.cells);
    this.chances = new Float64Array(placements.cells);
    for (const placement of untouched) {
      if (placements.kind[placement] !== kind || undetected[placement] === 0) continue;
      const reach = placements.zoneOf(placement, rules.close ? "sides" : "none");
      this.reaches.push(reach);
      for (const cell of reach) {
        this.ways[cell]++;
        this.chances[cell] += undetected[placement];
      }
    }
  }

  /** From 0 to 1: whether each square is on the lattice that would finish the search most cheaply. */
  onLattice(): Float64Array {
    const { chances, tuning } = this;
    const { rows, columns, close } = this.puzzle.rules;
    const lattices = latticesFor(this.size, close);
    const offsets = offsetsOf(lattices[0]);
    const visit = (each: (cell: number, layout: number) => void): void => {
      for (const [index, lattice] of lattices.entries())
        for (let row = 0, cell = 0; row < rows; row++)
          for (let column = 0; column < columns; column++, cell++)
            if (chances[cell] > 0) each(cell, index * offsets + offsetAt(lattice, row, column));
    };
    // Every lattice finds all that is left, so the best has few shots to go, and those that find much come first.
    const best = chances.reduce((most, chance) => Math.max(most, chance));
    const costs = new Float64Array(lattices.length * offsets);
    visit((cell, layout) => {
      costs[layout] += tuning.fewShots - tuning.richShots * (chances[cell] / best) ** 2;
    });
    const least = Math.min(...costs);
    const favour = costs.map((cost) => Math.exp(least - cost));
    const total = sum(favour);
    const onLattice = new Float64Array(chances.length);
    visit((cell, layout) => {
      onLattice[cell] += favour[layout] / total;
    });
    return onLattice;
  }

  /** How much nearer a miss on each square brings the squares around it to needing no shot. About 1 in open water. */
  relief(): Float64Array {
    const scarcity = this.ways.map((ways) => (ways > 1 ? 1 / ways : this.tuning.lastWay));
    const relief = new Float64Array(scarcity.length);
    for (const reach of this.reaches) {
      let total = 0;
      for (const cell of reach) total += scarcity[cell];
      for (const cell of reach) relief[cell] += (total - scarcity[cell]) / (reach.length - 1);
    }
    return relief;
  }
}
