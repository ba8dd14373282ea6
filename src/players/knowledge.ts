/** What the expert knows of an opponent when a game starts. It is rounded, so that a log holds it exactly. */
import type { Knowledge } from "../game/events.ts";
import { clamp } from "../game/numbers.ts";
import type { Placements } from "../odds/placements.ts";
import type { Puzzle } from "../odds/puzzle.ts";
import { evenWeights } from "./learning/habits.ts";
import type { WayName } from "./learning/hiding.ts";
import type { PlacingForecast } from "./learning/placing-model.ts";

const TOP_LEVEL = 99;
const LEVELS = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => String(level).padStart(2, "0"));
const levelOf = (weight: number): number => 32 + 8 * Math.log(weight);
const WEIGHTS = LEVELS.map((_, level) => Math.exp((level - 32) / 8));

function formatLevels(levels: readonly number[]): string {
  return levels.map((level) => LEVELS[clamp(Math.round(level), 0, TOP_LEVEL)]).join("");
}

export function parseLevels(text = ""): Uint8Array {
  const digit = (index: number): number => text.charCodeAt(index) - "0".charCodeAt(0);
  return new Uint8Array(text.length >> 1).map((_, index) => 10 * digit(2 * index) + digit(2 * index + 1));
}

export function knowledgeOf(
  games: number,
  { all }: Placements,
  forecast: PlacingForecast | undefined,
  hiding: WayName,
  risk: Float64Array | undefined,
): Knowledge {
  const greatest = risk?.reduce((most, value) => Math.max(most, value)) || 1;
  return {
    games,
    ...(forecast && {
      placements: formatLevels([...all].map((placement) => levelOf(forecast.weights[placement]))),
      touching: formatLevels(forecast.touching.map(levelOf)),
    }),
    hiding,
    ...(risk && { risk: formatLevels([...risk].map((value) => (TOP_LEVEL * value) / greatest)) }),
  };
}

/** The weights by placement, if it knows any for this board. */
export function weightsIn(knowledge: Knowledge, placements: Placements): Float64Array | undefined {
  const levels = parseLevels(knowledge.placements);
  if (levels.length !== placements.all.length) return undefined;
  const weights = new Float64Array(placements.count);
  for (let index = 0; index < levels.length; index++) weights[placements.all[index]] = WEIGHTS[levels[index]];
  return weights;
}

/** The weights, allowing for each placement that lies next to another ship's hit. */
export function withTouching(
  weights: Float64Array | undefined,
  { touching }: Knowledge,
  { evidence, placements, open, rules }: Puzzle,
): Float64Array | undefined {
  const [side, corner] = Array.from(parseLevels(touching), (level) => WEIGHTS[level]);
  if (corner === undefined) return weights;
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
