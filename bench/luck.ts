/**
 * Most of the spread in a shooter's results is luck in finding ships, which can be taken out without bias. Given where
 * the other ships lie, a uniform fleet's unfound ship is equally likely to be in any placement that no shot has reached.
 * So each shot's chance of finding it is known exactly, and what was found less that chance averages 0 for any shooter.
 * It still does when weighed by a guess at the shots that a find saves. A good guess leaves a fifth of the spread.
 */

import { cellOf, squareOf } from "../src/game/board/square.ts";
import type { Rules, Ship, SquareName } from "../src/game/events.ts";
import { Placements } from "../src/odds/placements.ts";
import { meanLongest } from "../src/players/learning/hiding-record.ts";

/** Some placements of one kind, from which shots take those that they reach. */
class Unreached {
  count = 0;
  private readonly members: Uint8Array;

  constructor(placements: Placements, isMember: (placement: number) => boolean) {
    this.members = new Uint8Array(placements.count);
    for (const placement of placements.all) {
      this.members[placement] = Number(isMember(placement));
      this.count += this.members[placement];
    }
  }

  /** Returns the share that was taken. */
  remove(reached: readonly number[]): number {
    const before = this.count;
    for (const placement of reached) {
      this.count -= this.members[placement];
      this.members[placement] = 0;
    }
    return 1 - this.count / before;
  }
}

/** For some rules: the shots that luck saved on a uniformly drawn fleet. Added to those taken, they leave the mean as it was. */
export function luckUnder(rules: Rules): (shots: readonly SquareName[], ships: readonly Ship[]) => number {
  const placements = Placements.of(rules);
  const reachedFrom = Array.from({ length: placements.cells }, (): number[] => []);
  for (const placement of placements.all)
    for (const cell of placements.zoneOf(placement, rules.close ? "sides" : "none"))
      reachedFrom[cell].push(placement);

  return (shots, ships) => {
    const fleet = ships.map((ship) => placements.numberOf(ship));
    let unfound = fleet.map((own) => {
      const others = fleet.filter((other) => other !== own);
      const claimed = new Float64Array(placements.cells);
      for (const other of others) for (const cell of placements.claimedBy(other)) claimed[cell] = 1;
      const isAlike = (placement: number): boolean => placements.kind[placement] === placements.kind[own];
      const possible = new Unreached(
        placements,
        (each) => isAlike(each) && placements.sumOver(each, claimed) === 0,
      );
      return { own, others, alike: new Unreached(placements, isAlike), possible };
    });

    let luck = 0;
    for (const cell of shots.map((name) => cellOf(squareOf(name), rules))) {
      // The guess must not depend on where an unfound ship lies, as the others' `possible` does.
      const searches = unfound.map(({ own, alike }) =>
        searchLength(alike.count, placements.sizeOf(own), rules),
      );
      const all = meanLongest(searches);
      unfound = unfound.filter(({ own, others, alike, possible }, index) => {
        alike.remove(reachedFrom[cell]);
        // A hit feels nothing beside it.
        if (others.some((other) => placements.covers(other, cell))) return true;
        const isFound = reachedFrom[cell].includes(own);
        const saving = all - meanLongest(searches.toSpliced(index, 1)) + 0.5;
        luck += saving * (Number(isFound) - possible.remove(reachedFrom[cell]));
        return !isFound;
      });
    }
    return luck;
  };
}

/** Roughly the shots that would reach all of so many placements. */
function searchLength(placements: number, size: number, { close }: Rules): number {
  const reach = close ? 3 * size + 2 : size;
  return reach === 1 ? placements : (1.22 * placements ** 0.8) / reach ** 0.73;
}
