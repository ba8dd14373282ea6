import type { Rules, Ship } from "../events.ts";
import { type RandomSource, randomFor } from "../random-source.ts";
import { orThrow, Refusal } from "../refusal.ts";
import { largestFirst, whyUnplayable } from "../rules.ts";
import { OccupancyGrid, type Placement, placementOf, shipIn } from "./occupancy-grid.ts";
import { pack } from "./packing.ts";

/** Ships dropped before redrawing counts as hopeless. */
const DROPS = 500_000;
/** Tries at moving each ship of a packed fleet. */
const STIRS = 400;

/** Why no game can be played under these rules. It does not depend on a game's seed. */
export function whyNoFleet(rules: Rules): Refusal | undefined {
  const placements = whyUnplayable(rules) ?? referenceFleet(rules);
  return placements instanceof Refusal ? placements : undefined;
}

/** A fleet drawn uniformly from all legal layouts, or, where it is too crowded for that, packed and stirred. */
export function randomFleet(rules: Rules, random: RandomSource): Ship[] {
  return fleetWithin(DROPS, rules, random);
}

/** For an opponent that must not keep a person waiting. On a large board it gives up redrawing sooner. */
export function promptFleet(rules: Rules, random: RandomSource): Ship[] {
  return fleetWithin(rules.rows * rules.columns > 400 ? DROPS / 20 : DROPS, rules, random);
}

function fleetWithin(drops: number, rules: Rules, random: RandomSource): Ship[] {
  const drawn = redraw(rules, random, drops);
  if (drawn) return drawn.map(shipIn);
  const packed = pack(rules, random);
  const placements = packed instanceof Refusal ? orThrow(referenceFleet(rules)) : packed;
  return stir(mirror(placements, rules, random), rules, random)
    .map(shipIn)
    .sort((a, b) => b.size - a.size);
}

/** Up to `count` fleets to choose from: fewer where they are dear to draw, but always one. */
export function randomFleets(rules: Rules, random: RandomSource, count: number): Ship[][] {
  const fleets: Ship[][] = [];
  while (fleets.length < count) {
    const drawn = redraw(rules, random, DROPS / count);
    if (!drawn) break;
    fleets.push(drawn.map(shipIn));
  }
  return fleets.length > 0 ? fleets : [randomFleet(rules, random)];
}

/** A legal fleet after `tries` tries at moving each ship: nearly a random one, at a cost that crowding does not raise. */
export function stirredFleet(
  ships: readonly Ship[],
  rules: Rules,
  random: RandomSource,
  tries: number,
): Ship[] {
  return stir(ships.map(placementOf), rules, random, tries).map(shipIn);
}

function referenceFleet(rules: Rules): Placement[] | Refusal {
  const random = randomFor("reference fleet");
  const packed = pack(rules, random);
  return packed instanceof Refusal && packed.code === "not-fitted"
    ? (redraw(rules, random) ?? packed)
    : packed;
}

/** Any clash throws the whole fleet away. Retrying only the last ship would favour some layouts. */
function redraw(rules: Rules, random: RandomSource, most = DROPS): Placement[] | undefined {
  const grid = new OccupancyGrid(rules);
  const sizes = largestFirst(rules.fleet);
  const placed: Placement[] = [];
  for (let drops = 0; drops < most; drops += 1 + (sizes[0] >> 3)) {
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
function stir(placements: Placement[], rules: Rules, random: RandomSource, tries = STIRS): Placement[] {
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
