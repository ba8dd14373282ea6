import type { Rules, Ship } from "../events.ts";
import { type RandomSource, randomFor } from "../random-source.ts";
import { Refusal } from "../refusal.ts";
import { assertPlayable, largestFirst } from "../rules.ts";
import { OccupancyGrid, type Placement, placementOf, shipIn } from "./occupancy-grid.ts";
import { type Packing, pack } from "./packing.ts";

/** How many ships may be placed at random before a fleet counts as too crowded for that. */
const PLACINGS = 500_000;
/** How often each ship of a packed fleet tries a random move. */
const SHUFFLES = 400;

/** Refuses rules under which no game can be played. The answer does not depend on a game's seed. */
export function assertFleetFits(rules: Rules): void {
  assertPlayable(rules);
  const packed = referenceFleet(rules);
  if (!Array.isArray(packed)) throw noRoom(rules, packed);
}

/** A fleet drawn uniformly from all legal layouts, or, if it is too crowded, packed and then moved about at random. */
export function randomFleet(rules: Rules, random: RandomSource): Ship[] {
  return fleetWithin(PLACINGS, rules, random);
}

/** A faster `randomFleet`, for an opponent that a person waits for. On a large board it stops redrawing sooner. */
export function quickRandomFleet(rules: Rules, random: RandomSource): Ship[] {
  return fleetWithin(rules.rows * rules.columns > 400 ? PLACINGS / 20 : PLACINGS, rules, random);
}

function fleetWithin(placings: number, rules: Rules, random: RandomSource): Ship[] {
  const drawn = redraw(rules, random, placings);
  if (drawn) return drawn.map(shipIn);
  const packed = pack(rules, random);
  const placements = Array.isArray(packed) ? packed : referenceFleet(rules);
  if (!Array.isArray(placements)) throw noRoom(rules, placements);
  return shuffle(mirror(placements, rules, random), rules, random)
    .map(shipIn)
    .sort((a, b) => b.size - a.size);
}

/** A legal fleet after `tries` tries at moving each ship: nearly a random one, at a cost that crowding does not raise. */
export function shuffledFleet(
  ships: readonly Ship[],
  rules: Rules,
  random: RandomSource,
  tries: number,
): Ship[] {
  return shuffle(ships.map(placementOf), rules, random, tries).map(shipIn);
}

/** A search with a fixed seed, so that rules are playable or not whatever the game's seed. */
function referenceFleet(rules: Rules): Packing {
  const random = randomFor("reference fleet");
  const packed = pack(rules, random);
  return packed === "gave up" ? (redraw(rules, random) ?? packed) : packed;
}

function noRoom(rules: Rules, outcome: Exclude<Packing, Placement[]>): Refusal {
  const fleet = `the fleet ${rules.fleet.join()}`;
  const board = `a ${rules.rows}x${rules.columns} board${rules.gap === "none" ? "" : ` with gap "${rules.gap}"`}`;
  const advice = "use a larger board or fewer ships";
  if (outcome === "impossible")
    return new Refusal("cannot-fit", `${fleet} cannot fit on ${board}: ${advice}`);
  return new Refusal(
    "not-fitted",
    `${fleet} was not fitted on ${board} before the search gave up, though a layout may exist: ${advice}`,
  );
}

/** Places ships at random, and starts again at any clash. Retrying only the last ship would favour some layouts. */
function redraw(rules: Rules, random: RandomSource, most = PLACINGS): Placement[] | undefined {
  const grid = new OccupancyGrid(rules);
  const sizes = largestFirst(rules.fleet);
  const placed: Placement[] = [];
  for (let placings = 0; placings < most; placings += 1 + (sizes[0] >> 3)) {
    const placement = grid.anyPlacement(sizes[placed.length], random);
    if (!grid.isFree(placement)) {
      for (const other of placed.splice(0)) grid.remove(other);
      continue;
    }
    grid.place(placement);
    if (placed.push(placement) === sizes.length) return placed;
  }
  return undefined;
}

/** The search crowds ships into the top left corner; a random symmetry of the board hides which corner. */
function mirror(
  placements: readonly Placement[],
  { rows, columns }: Rules,
  random: RandomSource,
): Placement[] {
  const [flip, flop, turn] = [random.below(2), random.below(2), rows === columns ? random.below(2) : 0];
  return placements.map(({ size, down, ...head }) => {
    const row = flip ? rows - head.row - (down ? size : 1) : head.row;
    const column = flop ? columns - head.column - (down ? 1 : size) : head.column;
    return turn ? { size, row: column, column: row, down: !down } : { size, row, column, down };
  });
}

/** Moves one ship at a time to any free placement, which tends to the uniform distribution. */
function shuffle(placements: Placement[], rules: Rules, random: RandomSource, tries = SHUFFLES): Placement[] {
  const grid = new OccupancyGrid(rules);
  for (const placement of placements) grid.place(placement);
  for (let move = 0; move < tries * placements.length; move++) {
    const index = move % placements.length;
    grid.remove(placements[index]);
    const placement = grid.anyPlacement(placements[index].size, random);
    if (grid.isFree(placement)) placements[index] = placement;
    grid.place(placements[index]);
  }
  return placements;
}
