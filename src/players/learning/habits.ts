import type { Placements } from "../../odds/placements.ts";

/**
 * How often people put a ship on a square, by its ring from the edge inwards, and in a corner.
 * From the 59,710 games published by C. Liam Brown; the third ring is interpolated.
 */
const PEOPLE = { rings: [18.8, 16.8, 16.1, 15.5], corner: 17.5 };
const FITTING_ROUNDS = 6;
/** Beyond this many placement squares the fitting would cause a noticeable pause. */
const MOST_WORK = 40_000;

/** How many ships of a fleet would be on each square, if each took a placement by these weights. */
export function occupancy(placements: Placements, weights: Float64Array): Float64Array {
  const totals = placements.sumByKind(weights);
  const expected = new Float64Array(placements.cells);
  for (const placement of placements.all) {
    const kind = placements.kind[placement];
    placements.addOver(placement, expected, (placements.ships[kind] * weights[placement]) / totals[kind]);
  }
  return expected;
}

export function evenWeights(placements: Placements): Float64Array {
  const weights = new Float64Array(placements.count);
  for (const placement of placements.all) weights[placement] = 1;
  return weights;
}

/** Weights for the placements under which ships are spread as people spread them: far flatter than by chance. */
export function peoplesWeights(placements: Placements): Float64Array {
  const { rows, columns } = placements.board;
  const weights = evenWeights(placements);
  const wanted = (cell: number): number => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const [down, across] = [Math.min(row, rows - 1 - row), Math.min(column, columns - 1 - column)];
    return down + across === 0
      ? PEOPLE.corner
      : PEOPLE.rings[Math.min(down, across, PEOPLE.rings.length - 1)];
  };
  for (
    let round = 0;
    round < FITTING_ROUNDS && placements.all.length * placements.sizes[0] < MOST_WORK;
    round++
  ) {
    const shortfall = occupancy(placements, weights).map((ships, cell) => Math.log(wanted(cell) / ships));
    for (const placement of placements.all)
      weights[placement] *= Math.exp(placements.sumOver(placement, shortfall) / placements.sizeOf(placement));
  }
  return weights;
}
