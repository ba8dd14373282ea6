import { squaresOf } from "../../game/board/ship.ts";
import { formatSquare } from "../../game/board/square.ts";
import type { Rules, Ship, SquareName } from "../../game/events.ts";
import { sum } from "../../game/numbers.ts";
import { WAYS, type WayName } from "./hiding.ts";

/** Each game multiplies the weight of earlier ones by this. The short memory soon drops a way that the shooter has learned. */
const MEMORY = { long: 0.999, short: 0.97 };
/** The standard errors that are added to a way's mean, so that little-used ways get tried. */
const OPTIMISM = 1.5;
/** Average games with which each way starts, so that one early loss does not rule it out. */
const ASSUMED_GAMES = 3;
/** In standard deviations of the shots to sink a fleet: how much longer than uniform fleets a way must promise to last. */
const MARGIN = 0.15;
/** The way that is used against a new opponent. */
const FIRST_WAY: WayName = "unshot";
/** The search for a ship takes at most about this share of the open squares, divided by its size. */
const SEARCH = 0.8;

/** How many shots it took to sink some fleets, with older games counting less. */
class ShotTally {
  games = 0;
  shots = 0;
  squares = 0;

  constructor(private readonly memory: number) {}

  /** Every game fades it, even one that it does not count. */
  add(lasted: number, counts: boolean): void {
    this.games = this.memory * this.games + (counts ? 1 : 0);
    this.shots = this.memory * this.shots + (counts ? lasted : 0);
    this.squares = this.memory * this.squares + (counts ? lasted ** 2 : 0);
  }
}

/** How long the fleets of each way of hiding have lasted against one opponent. */
export class HidingRecord {
  private readonly all = new ShotTally(MEMORY.long);
  private readonly ways = (Object.keys(WAYS) as WayName[]).map((name) => ({
    name,
    long: new ShotTally(MEMORY.long),
    short: new ShotTally(MEMORY.short),
  }));

  add(name: WayName, lasted: number): void {
    this.all.add(lasted, true);
    for (const way of this.ways)
      for (const tally of [way.long, way.short]) tally.add(lasted, way.name === name);
  }

  /** The way with the highest upper confidence bound. */
  best(): WayName {
    const { all, ways } = this;
    if (all.games === 0) return FIRST_WAY;
    const mean = all.shots / all.games;
    const deviation = Math.sqrt(all.squares / all.games - mean ** 2) || 1;
    const bound = ({ games, shots }: ShotTally): number =>
      (shots - games * mean) / deviation / (games + ASSUMED_GAMES) +
      OPTIMISM / Math.sqrt(games + ASSUMED_GAMES);
    const bounds = ways.map(({ name, long, short }) =>
      name === "uniform" ? bound(long) + MARGIN : Math.min(bound(long), bound(short)),
    );
    return ways[bounds.indexOf(Math.max(...bounds))].name;
  }
}

/** The shots that a fleet took, and, if the game ended first, about as many as it would have taken besides. */
export function shotsToSink(ships: readonly Ship[], incoming: readonly SquareName[], rules: Rules): number {
  const shot = new Set(incoming);
  const unhit = ships.map(
    (ship) => squaresOf(ship).filter((square) => !shot.has(formatSquare(square))).length,
  );
  const open = rules.rows * rules.columns - shot.size - sum(unhit);
  const searches = ships
    .filter(({ size }, index) => unhit[index] === size)
    .map(({ size }) => (size > 1 ? SEARCH / size : 1) * open);
  return shot.size + sum(unhit) + unhit.filter((squares) => squares > 0).length + meanLongest(searches);
}

/** The mean shots until all of some ships are found, if each is equally likely to turn up at any shot of its own search. */
export function meanLongest(searches: readonly number[]): number {
  const lengths = searches.toSorted((a, b) => b - a);
  // Between two lengths, the chance that all are found is a power of the number of shots.
  let [mean, allFound] = [lengths[0] ?? 0, 1];
  for (const [index, length] of lengths.entries()) {
    const next = lengths[index + 1] ?? 0;
    if (length === 0) break;
    const atNext = allFound * (next / length) ** (index + 1);
    mean -= (allFound * length - atNext * next) / (index + 2);
    allFound = atNext;
  }
  return mean;
}
