/**
 * Most of the spread in a shooter's results is luck in finding ships, which can be taken out without bias. Given where
 * the other ships lie, a uniform fleet's unfound ship is equally likely to be in any placement that no shot has reached.
 * So each shot's chance of finding it is known exactly, and what was found less that chance averages 0 for any shooter.
 * It still does when weighed by a guess at the shots that a find saves. A good guess leaves a fifth of the spread.
 */
import { meanLongest } from "../src/agents/longest-search.ts";
import type { Rules, Ship, SquareName } from "../src/core/events.ts";
import { cellOf, squareOf } from "../src/core/square.ts";
import { Placements } from "../src/odds/placements.ts";

/** The shots that luck saved on a uniformly drawn fleet. Added to those taken, they leave the mean as it was. */
export function luckOf(shots: readonly SquareName[], ships: readonly Ship[], rules: Rules): number {
  const placements = Placements.of(rules);
  const reachOf = (placement: number): readonly number[] =>
    placements.zoneOf(placement, rules.close ? "sides" : "none");
  const fleet = ships.map((ship) => placements.numberOf(ship));
  let unfound = fleet.map((own) => {
    const others = fleet.filter((other) => other !== own);
    const claimed = new Set(others.flatMap((other) => placements.claimedBy(other)));
    const unreached = [...placements.all].filter((each) => placements.kind[each] === placements.kind[own]);
    const possible = unreached.filter((each) => !placements.zoneOf(each).some((cell) => claimed.has(cell)));
    return { own, others, unreached, possible };
  });

  let luck = 0;
  for (const cell of shots.map((name) => cellOf(squareOf(name), rules))) {
    // The guess must not depend on where an unfound ship lies, as the others' `possible` does.
    const searches = unfound.map(({ own, unreached }) =>
      searchLength(unreached.length, placements.sizeOf(own), rules),
    );
    const all = meanLongest(searches);
    const isMissed = (placement: number): boolean => !reachOf(placement).includes(cell);
    unfound = unfound.filter((ship, index) => {
      ship.unreached = ship.unreached.filter(isMissed);
      // A hit feels nothing beside it.
      if (ship.others.some((other) => placements.covers(other, cell))) return true;
      const left = ship.possible.filter(isMissed);
      const saving = all - meanLongest(searches.toSpliced(index, 1)) + 0.5;
      luck += saving * (left.length / ship.possible.length - Number(isMissed(ship.own)));
      ship.possible = left;
      return isMissed(ship.own);
    });
  }
  return luck;
}

/** Roughly the shots that would reach all of so many placements. */
function searchLength(placements: number, size: number, { close }: Rules): number {
  const reach = close ? 3 * size + 2 : size;
  return reach === 1 ? placements : (1.22 * placements ** 0.8) / reach ** 0.73;
}
