import { shipIn } from "../game/board/occupancy-grid.ts";
import { randomFleet } from "../game/board/placement.ts";
import { squareAt } from "../game/board/square.ts";
import type { Answer, Rules, Ship } from "../game/events.ts";
import { sum } from "../game/numbers.ts";
import { pick, type RandomSource } from "../game/random-source.ts";
import { THOROUGH } from "./odds.ts";
import type { Draw } from "./population.ts";
import { Puzzle } from "./puzzle.ts";
import { populationFor } from "./sampling.ts";

/** The more fleets there are to pick one from, the closer all that fit come to being equally likely. */
const POPULATION = 500;
const TRIES = 200;

/** A random one of the fleets that would have given these answers. Nothing, if none was found. */
export function drawFleetFitting(
  rules: Rules,
  answers: readonly Answer[],
  random: RandomSource,
): Ship[] | undefined {
  if (answers.length === 0) return randomFleet(rules, random);
  const puzzle = new Puzzle(rules, answers);
  const { placements, certain } = puzzle;
  const population = populationFor(puzzle, THOROUGH.sampling, random)?.population;
  for (let tries = 0; tries < TRIES; tries++) {
    const drawn = population
      ? pickByWeight(population.draw(POPULATION), random)
      : placeOneByOne(puzzle, random);
    if (!drawn) continue;
    return [...certain, ...drawn]
      .map((placement) =>
        shipIn({
          size: placements.sizeOf(placement),
          ...squareAt(placements.head[placement], rules),
          down: placements.isDown(placement),
        }),
      )
      .sort((a, b) => b.size - a.size);
  }
  return undefined;
}

function pickByWeight(
  { count, weights, fleets, ships, stride }: Draw,
  random: RandomSource,
): Int32Array | undefined {
  let left = random.fraction() * sum(weights.subarray(0, count));
  for (let index = 0; index < count; index++) {
    left -= weights[index];
    if (left < 0) return fleets.subarray(index * stride, index * stride + ships);
  }
  return undefined;
}

/** For a board too large for a population: first the ships that explain the answers, then the rest. */
function placeOneByOne(puzzle: Puzzle, random: RandomSource): number[] | undefined {
  const { placements, waiting, needs } = puzzle;
  const closed = puzzle.closed.length;
  const placed: number[] = [];
  for (;;) {
    const [fewest] = needs
      .filter((need) => !puzzle.isMet(need))
      .map((need) => puzzle.choicesFor(need))
      .sort((a, b) => a.length - b.length);
    const kind = waiting.findIndex((ships) => ships > 0);
    if (!fewest && kind < 0) return placed;
    const choices = fewest ?? puzzle.free().filter((each) => placements.kind[each] === kind);
    if (choices.length === 0) break;
    placed.push(pick(choices, random));
    puzzle.place(placed[placed.length - 1]);
  }
  for (const placement of placed) puzzle.remove(placement);
  puzzle.reopen(closed);
  return undefined;
}
