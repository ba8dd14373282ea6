import type { Berths } from "../odds/berths.ts";

/**
 * How often people put a ship on a square, by its ring from the edge inwards, and in a corner.
 * From the 59,710 games published by C. Liam Brown; the third ring is interpolated.
 */
const PEOPLE = { rings: [18.8, 16.8, 16.1, 15.5], corner: 17.5 };
const FITTING_ROUNDS = 6;
/** Beyond this many berth squares the fitting would be felt as a pause. */
const MOST_WORK = 40_000;

/** How many ships of a fleet would be on each square, if each took a berth by these weights. */
export function occupancy(berths: Berths, weights: Float64Array): Float64Array {
  const totals = berths.sumByKind(weights);
  const expected = new Float64Array(berths.cells);
  for (const berth of berths.all) {
    const kind = berths.kind[berth];
    berths.addOver(berth, expected, (berths.ships[kind] * weights[berth]) / totals[kind]);
  }
  return expected;
}

export function evenWeights(berths: Berths): Float64Array {
  const weights = new Float64Array(berths.count);
  for (const berth of berths.all) weights[berth] = 1;
  return weights;
}

/** Weights for the berths under which ships are spread as people spread them: far flatter than by chance. */
export function peoplesWeights(berths: Berths): Float64Array {
  const { rows, columns } = berths.rules;
  const weights = evenWeights(berths);
  const wanted = (cell: number): number => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const [down, across] = [Math.min(row, rows - 1 - row), Math.min(column, columns - 1 - column)];
    return down + across === 0
      ? PEOPLE.corner
      : PEOPLE.rings[Math.min(down, across, PEOPLE.rings.length - 1)];
  };
  for (let round = 0; round < FITTING_ROUNDS && berths.all.length * berths.sizes[0] < MOST_WORK; round++) {
    const shortfall = occupancy(berths, weights).map((ships, cell) => Math.log(wanted(cell) / ships));
    for (const berth of berths.all)
      weights[berth] *= Math.exp(berths.sumOver(berth, shortfall) / berths.sizeOf(berth));
  }
  return weights;
}
