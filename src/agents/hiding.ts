import type { Rules, Ship } from "../core/events.ts";
import { sum } from "../core/numbers.ts";
import { randomFleets } from "../core/placement.ts";
import type { RandomSource } from "../core/random-source.ts";
import { squaresOf, whyNotShip } from "../core/ship.ts";
import { cellOf } from "../core/square.ts";

/** More would hide better from one shooter, and be easier to learn for the next. */
const CANDIDATES = 12;
/** The better an opponent's shots are known, the more it pays to be choosy. */
const MOST_CANDIDATES = 60;
/** A ship that touches another is found while the other is being sunk. */
const TOUCH_PENALTY = 0.08;

/** The least exposed of a few random fleets. `exposure` says how soon each square is likely to be shot at. */
export function hiddenFleet(
  rules: Rules,
  exposure: Float64Array,
  gamesSeen: number,
  random: RandomSource,
): Ship[] {
  const mean = sum(exposure) / exposure.length || 1;
  const apart: Rules = { ...rules, gap: "sides" };
  const risk = (ships: Ship[]): number =>
    sum(
      ships.map((ship, index) => {
        // The game lasts until the last ship is found, and that is usually a small one.
        const seen =
          sum(squaresOf(ship).map((square) => exposure[cellOf(square, rules)])) / (mean * ship.size ** 2);
        return seen + (whyNotShip(ship, ships.slice(0, index), apart) ? TOUCH_PENALTY : 0);
      }),
    );
  return randomFleets(rules, random, Math.min(MOST_CANDIDATES, CANDIDATES + gamesSeen))
    .map((ships) => ({ ships, risk: risk(ships) }))
    .reduce((best, next) => (next.risk < best.risk ? next : best)).ships;
}
