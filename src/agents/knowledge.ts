/** What the expert knows of an opponent when a game starts. It is whole numbers, so that a log holds it exactly. */
import type { Knowledge } from "../core/events.ts";
import { clamp } from "../core/numbers.ts";
import type { Placements } from "../odds/placements.ts";
import type { Puzzle } from "../odds/puzzle.ts";
import { evenWeights } from "./habits.ts";
import type { WayName } from "./hiding.ts";
import type { Forecast } from "./placing-model.ts";

/** A weight is kept as tenths of its natural log, and a risk in hundredths of the greatest, as the schema says. */
const MOST = 99;
const encoded = (weight: number): number => clamp(Math.round(10 * Math.log(weight)), -MOST, MOST) || 0;
const decoded = (tenths: number): number => Math.exp(tenths / 10);

export function knowledgeOf(
  games: number,
  { all }: Placements,
  forecast: Forecast | undefined,
  hiding: WayName,
  risk: Float64Array | undefined,
): Knowledge {
  const greatest = risk?.reduce((most, value) => Math.max(most, value)) || 1;
  return {
    games,
    ...(forecast && {
      placements: Array.from(all, (placement) => encoded(forecast.weights[placement])),
      touching: { side: encoded(forecast.touching[0]), corner: encoded(forecast.touching[1]) },
    }),
    hiding,
    ...(risk && { risk: Array.from(risk, (value) => Math.round((MOST * value) / greatest)) }),
  };
}

/** The weights by placement, if it knows any for this board. */
export function weightsIn(
  { placements: known }: Knowledge,
  placements: Placements,
): Float64Array | undefined {
  if (known?.length !== placements.all.length) return undefined;
  const weights = new Float64Array(placements.count);
  for (let index = 0; index < known.length; index++) weights[placements.all[index]] = decoded(known[index]);
  return weights;
}

/** The weights, allowing for each placement that lies next to another ship's hit. */
export function withTouching(
  weights: Float64Array | undefined,
  { touching }: Knowledge,
  { evidence, placements, open, rules }: Puzzle,
): Float64Array | undefined {
  if (!touching) return weights;
  const { rows, columns } = rules;
  const { hitAt } = evidence;
  // For each square, the hits on it, beside it, and at its corners.
  const [on, beside, corners] = [0, 1, 2].map(() => new Float64Array(placements.cells));
  for (let cell = 0; cell < hitAt.length; cell++) {
    if (hitAt[cell] === 0) continue;
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    for (let r = Math.max(0, row - 1); r <= Math.min(rows - 1, row + 1); r++)
      for (let c = Math.max(0, column - 1); c <= Math.min(columns - 1, column + 1); c++)
        [on, beside, corners][Math.abs(r - row) + Math.abs(c - column)][r * columns + c]++;
  }
  const [side, corner] = [decoded(touching.side), decoded(touching.corner)];
  const prior = weights?.slice() ?? evenWeights(placements);
  for (const placement of placements.all) {
    if (!open[placement]) continue;
    const head = placements.head[placement];
    const tail = head + placements.step[placement] * (placements.sizeOf(placement) - 1);
    // Each of its own hits is beside the one or two squares next to it in the ship.
    const own = 2 * placements.sumOver(placement, on) - on[head] - on[tail];
    if (placements.sumOver(placement, beside) > own) prior[placement] *= side;
    else if (corners[head] + corners[tail] > 0) prior[placement] *= corner;
  }
  return prior;
}
