/** The expert's sparring partners: ways of hiding crossed with ways of shooting. Only the shooter `expert` uses the expert's model. */

import { OccupancyGrid, shipIn } from "../src/game/board/occupancy-grid.ts";
import { randomFleet } from "../src/game/board/placement.ts";
import { isLocated } from "../src/game/board/radar.ts";
import { assertLegalFleet, assertLegalShip, squaresOf } from "../src/game/board/ship.ts";
import { cellOf, type Square, squareOf } from "../src/game/board/square.ts";
import { isHit, type Rules, type Ship } from "../src/game/events.ts";
import { sum } from "../src/game/numbers.ts";
import { type RandomSource, randomFor } from "../src/game/random-source.ts";
import { refusalFrom } from "../src/game/refusal.ts";
import { largestFirst } from "../src/game/rules.ts";
import { densityOf } from "../src/odds/estimate.ts";
import type { Puzzle } from "../src/odds/puzzle.ts";
import type { Agent } from "../src/players/agent.ts";
import { bestSquare, estimateFor } from "../src/players/aiming.ts";
import { densityShot } from "../src/players/density.ts";
import { Expert } from "../src/players/expert.ts";
import { huntShot } from "../src/players/hunt.ts";
import { evenWeights, occupancy } from "../src/players/learning/habits.ts";
import { Computer, type ComputerStrategy, type View } from "../src/players/strategy.ts";

/** What a partner has noted of the match so far. The arrays are by square. */
class Notes {
  games = 0;
  fleet: readonly Ship[] = [];
  expert?: Expert;
  /** The other side's shots, each weighing 50 less its number in its game, and at least 1. */
  readonly earlyShots: number[] = [];
  lastShots: number[] = [];
  readonly hitsTaken: number[] = [];
  readonly hitsScored: number[] = [];
  /** Of the pairs of ships that it has sunk, where their places were told. */
  readonly pairs = { seen: 0, touching: 0 };

  add(view: View): void {
    const { rules, answers, incoming } = view;
    this.expert?.learn(view);
    const count = (counts: number[], cell: number, amount = 1): void => {
      counts[cell] = (counts[cell] ?? 0) + amount;
    };
    const own = new Set(cellsOf(this.fleet, rules));
    this.lastShots = [];
    for (const [order, name] of incoming.entries()) {
      const cell = cellOf(squareOf(name), rules);
      count(this.earlyShots, cell, Math.max(1, 50 - order));
      count(this.lastShots, cell);
      if (own.has(cell)) count(this.hitsTaken, cell);
    }
    for (const { square } of answers.filter(isHit)) count(this.hitsScored, cellOf(squareOf(square), rules));
    const sunk = answers.flatMap(({ ship }) => (ship && isLocated(ship) ? [ship] : []));
    this.pairs.seen += (sunk.length * (sunk.length - 1)) / 2;
    this.pairs.touching += touchingPairs(sunk, rules);
    this.games++;
  }
}

type Hider = (rules: Rules, random: RandomSource, notes: Notes) => Ship[];
type Shooter = (view: View, random: RandomSource, notes: Notes) => ReturnType<ComputerStrategy["aim"]>;

const cellsOf = (ships: readonly Ship[], rules: Rules): number[] =>
  ships.flatMap(squaresOf).map((square) => cellOf(square, rules));

const over = (ships: readonly Ship[], rules: Rules, values: readonly number[]): number =>
  sum(cellsOf(ships, rules).map((cell) => values[cell] ?? 0));

function touchingPairs(ships: readonly Ship[], rules: Rules): number {
  const apart: Rules = { ...rules, gap: "sides" };
  return sum(
    ships.map(
      (ship, index) =>
        ships.slice(0, index).filter((other) => refusalFrom(() => assertLegalShip(ship, [other], apart)))
          .length,
    ),
  );
}

/** The cheapest of some uniform fleets. */
const bestOf =
  (count: number, cost: (ships: Ship[], rules: Rules, notes: Notes) => number): Hider =>
  (rules, random, notes) =>
    Array.from({ length: count }, () => randomFleet(rules, random))
      .map((ships) => ({ ships, cost: cost(ships, rules, notes) }))
      .reduce((best, next) => (next.cost < best.cost ? next : best)).ships;

/** Moves one ship at a time, and keeps each move to squares that have been hit no more. */
function leastHitBySearch(rules: Rules, random: RandomSource, { hitsTaken }: Notes): Ship[] {
  const grid = new OccupancyGrid(rules);
  let ships = randomFleet(rules, random);
  for (let move = 0; move < 400; move++) {
    const index = move % ships.length;
    const ship = shipIn(grid.anyPlacement(ships[index].size, random));
    if (over([ship], rules, hitsTaken) > over([ships[index]], rules, hitsTaken)) continue;
    if (!refusalFrom(() => assertLegalFleet(ships.with(index, ship), rules))) ships = ships.with(index, ship);
  }
  return ships;
}

const isOnEdge = ({ row, column }: Square, { rows, columns }: Rules): boolean =>
  row % (rows - 1) === 0 || column % (columns - 1) === 0;

/** Places a ship at a time, as a person does, and with this chance looks for a place that it likes. */
const byHabit =
  (chance: number, likes: (ship: Ship, rules: Rules) => boolean): Hider =>
  (rules, random) => {
    const grid = new OccupancyGrid(rules);
    return largestFirst(rules.fleet).map((size) => {
      for (let patience = random.fraction() < chance ? 200 : 0; ; patience--) {
        const placement = grid.anyPlacement(size, random);
        if (!grid.isFree(placement) || (patience > 0 && !likes(shipIn(placement), rules))) continue;
        grid.place(placement);
        return shipIn(placement);
      }
    });
  };

const inTurn =
  (games: number, ...names: string[]): Hider =>
  (rules, random, notes) =>
    HIDERS[names[Math.floor(notes.games / games) % names.length]](rules, random, notes);

export const HIDERS: Readonly<Record<string, Hider>> = {
  uniform: randomFleet,
  edges: bestOf(
    10,
    (ships, rules) => -ships.flatMap(squaresOf).filter((square) => isOnEdge(square, rules)).length,
  ),
  "edges, 4 ships in 5": byHabit(0.8, (ship, rules) =>
    squaresOf(ship).every((square) => isOnEdge(square, rules)),
  ),
  "corner, 4 ships in 5": byHabit(0.8, (ship, { rows, columns }) =>
    squaresOf(ship).every(({ row, column }) => row >= 0.4 * rows && column >= 0.4 * columns),
  ),
  corner: bestOf(30, (ships) =>
    sum(ships.flatMap(squaresOf).map(({ row, column }) => Math.hypot(row, column))),
  ),
  apart: (rules, random) => randomFleet({ ...rules, gap: "all" }, random),
  fixed: (rules) => randomFleet(rules, randomFor("fixed")),
  "one of eight": (rules, random) => randomFleet(rules, randomFor("fixed", random.below(8))),
  "least shot": bestOf(
    100,
    (ships, rules, { earlyShots, games }) =>
      over(ships, rules, earlyShots) + 20 * (games + 1) * touchingPairs(ships, rules),
  ),
  "least hit": leastHitBySearch,
  "less hit": bestOf(100, (ships, rules, { hitsTaken }) => over(ships, rules, hitsTaken)),
  "unshot last game": bestOf(30, (ships, rules, { lastShots }) => over(ships, rules, lastShots)),
  switching: inTurn(50, "edges", "least hit", "fixed", "uniform", "least shot"),
  baiting: inTurn(5, "fixed", "uniform"),
};

/** Density, by weights for the placements. */
const weighing =
  (...weighers: ((puzzle: Puzzle, notes: Notes, weights: Float64Array) => void)[]): Shooter =>
  (view, random, notes) => {
    const { puzzle, detected, undetected } = estimateFor(view, random, (known) => {
      const weights = evenWeights(known.placements);
      for (const weigh of weighers) weigh(known, notes, weights);
      return weights;
    });
    return bestSquare(view, puzzle, densityOf(puzzle, detected, undetected), random);
  };

/** Each square counts by how often ships were found there, against how often chance would put them there. */
function bySquares({ placements }: Puzzle, { hitsScored }: Notes, weights: Float64Array): void {
  const byChance = occupancy(placements, evenWeights(placements));
  const games = sum(hitsScored.filter(Boolean)) / sum(byChance);
  const ratios = byChance.map((chance, cell) =>
    Math.log(((hitsScored[cell] ?? 0) / chance + 20) / (games + 20)),
  );
  for (const placement of placements.all)
    weights[placement] *= Math.exp(
      placements.sumOver(placement, ratios) / Math.sqrt(placements.sizeOf(placement)),
    );
}

/** About this share of the pairs of ships touch in a uniform `hasbro` fleet. */
const TOUCHING_BY_CHANCE = 0.09;

function byTouching({ placements, evidence, open }: Puzzle, { pairs }: Notes, weights: Float64Array): void {
  const ratio = (pairs.touching + 2) / (TOUCHING_BY_CHANCE * pairs.seen + 2);
  for (const placement of placements.all) {
    const isAnothers = (cell: number): boolean =>
      evidence.hitAt[cell] > 0 && !placements.covers(placement, cell);
    if (open[placement] && placements.zoneOf(placement, "sides").some(isAnothers))
      weights[placement] *= ratio;
  }
}

export const SHOOTERS: Readonly<Record<string, Shooter>> = {
  density: densityShot,
  parity: huntShot,
  "learns squares": weighing(bySquares),
  "learns touching": weighing(byTouching),
  "learns both": weighing(bySquares, byTouching),
  expert(view, random, notes) {
    notes.expert ??= new Expert();
    return notes.expert.aim(view, random);
  },
};

export function partner(hider: string, shooter: string): Agent {
  const notes = new Notes();
  const computer = new Computer("bot", {
    aim: (view, random) => SHOOTERS[shooter](view, random, notes),
    place({ rules }, random) {
      notes.fleet = HIDERS[hider](rules, random, notes);
      return [...notes.fleet];
    },
    learn: (view) => notes.add(view),
  });
  return Object.assign(computer, { seat: { name: `${hider}, ${shooter}`, agent: "bot" } });
}
