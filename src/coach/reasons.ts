/** Why a square was a bad one to shoot at. Every claim follows from the answers alone. */

import { tooNear } from "../game/board/ship.ts";
import { formatSquare, squareAt } from "../game/board/square.ts";
import type { SquareName } from "../game/events.ts";
import { cellsBeside } from "../odds/evidence.ts";
import { hasFleet } from "../odds/fleet-search.ts";
import type { Puzzle } from "../odds/puzzle.ts";

export const REASONS = [
  "touches-wreck",
  "touches-hit",
  "beside-water",
  "no-fit",
  "off-line",
  "wounded-left",
  "close-ignored",
  "wrong-side",
  "cramped",
  "unlikely",
] as const;
export type Reason = (typeof REASONS)[number];

/** What a reason rests on. */
export interface Proof {
  /** The answered squares that show it: the wreck, the hits, the water or the `?`. */
  readonly squares: readonly SquareName[];
  /** For `cramped` and `wrong-side`: in how many ways a ship fits over the square, and over the best one. */
  readonly ways?: readonly [shot: number, best: number];
  /** For a `no-fit` that length alone explains: the longest gap through the square, and the smallest ship afloat. */
  readonly lengths?: readonly [gap: number, ship: number];
}

export interface Explanation {
  readonly reason: Reason;
  readonly proof: Proof;
}

/** A marked shot and the best square, as cells. */
interface Choice {
  readonly puzzle: Puzzle;
  readonly cell: number;
  readonly best: number;
  readonly isWasted: boolean;
  /** The shot's chance as a share of the best one's. */
  readonly share: number;
}

/** Reasons about the square itself are tried before reasons about a better square. */
const CHECKS = [
  touchesWreck,
  offLine,
  touchesHit,
  besideWater,
  noFit,
  woundedLeft,
  closeIgnored,
  wrongSide,
  cramped,
];

/** The first reason that can be proved for a marked shot. The odds themselves are the last resort. */
export function explain(
  puzzle: Puzzle,
  cell: number,
  best: number,
  isWasted: boolean,
  share: number,
): Explanation {
  for (const check of CHECKS) {
    const found = check({ puzzle, cell, best, isWasted, share });
    if (found) return found;
  }
  return { reason: "unlikely", proof: { squares: [] } };
}

function touchesWreck({ puzzle, cell }: Choice): Explanation | undefined {
  const { placements, certain } = puzzle;
  const wreck = certain.find((placement) => placements.claimedBy(placement).includes(cell));
  return wreck === undefined ? undefined : shownBy("touches-wreck", puzzle, placements.zoneOf(wreck));
}

/** Where ships may touch, two hits in a row may be two ships, so the best square must be on their line too. */
function offLine({ puzzle, cell, best }: Choice): Explanation | undefined {
  const { placements, rules } = puzzle;
  for (const hit of openHitsBeside(puzzle, cell)) {
    for (const next of openHitsBeside(puzzle, hit)) {
      if (Math.abs(next - hit) === Math.abs(cell - hit)) continue;
      const isLine = placesAfloat(puzzle, hit).some(
        (place) => placements.covers(place, next) && (rules.gap !== "none" || placements.covers(place, best)),
      );
      if (isLine) return shownBy("off-line", puzzle, [Math.min(hit, next), Math.max(hit, next)]);
    }
  }
  return undefined;
}

function touchesHit({ puzzle, cell }: Choice): Explanation | undefined {
  const { rules, placements, evidence } = puzzle;
  if (!tooNear(1, 1, rules.gap)) return undefined;
  const sides = cellsBeside(cell, puzzle.rules);
  const corner = placements.around(cell).find((other) => evidence.hitAt[other] && !sides.includes(other));
  return corner === undefined ? undefined : shownBy("touches-hit", puzzle, [corner]);
}

/** Only the `close` rule makes water of a square that no one has shot at. */
function besideWater({ puzzle, cell }: Choice): Explanation | undefined {
  const miss = puzzle.evidence.waterBeside.get(cell);
  return miss === undefined ? undefined : shownBy("beside-water", puzzle, [miss]);
}

function noFit({ puzzle, cell }: Choice): Explanation | undefined {
  if (placesAfloat(puzzle, cell).length > 0) return undefined;
  const { placements, waiting, afloat } = puzzle;
  const ship = placements.sizes.findLast((_, kind) => waiting[kind] > 0 && afloat[kind] > 0) ?? 0;
  const gap = longestGap(puzzle, cell);
  return { reason: "no-fit", proof: { squares: [], ...(gap < ship && { lengths: [gap, ship] }) } };
}

/** Its proof is some hits, of which at least one is on a ship afloat. Mostly it is one: the ship's first. */
function woundedLeft({ puzzle, cell, best }: Choice): Explanation | undefined {
  const { placements, evidence } = puzzle;
  const inReach = new Set(placesAfloat(puzzle, best).flatMap((place) => placements.zoneOf(place)));
  const hits = [...inReach].filter((other) => evidence.hitAt[other]);
  const [nearest] = hits.sort((a, b) => distance(puzzle, a, best) - distance(puzzle, b, best));
  if (nearest === undefined) return undefined;
  const cluster = clusterOf(puzzle, nearest).sort((a, b) => evidence.hitAt[a] - evidence.hitAt[b]);
  const followed = openHitsBeside(puzzle, cell).flatMap((hit) => placesAfloat(puzzle, hit));
  if (followed.some((place) => cluster.some((hit) => placements.covers(place, hit)))) return undefined;
  const proved = [...cluster.map((hit) => [hit]), cluster].find((some) => holdsShipAfloat(puzzle, some));
  return proved && shownBy("wounded-left", puzzle, proved);
}

function closeIgnored({ puzzle, cell, best }: Choice): Explanation | undefined {
  const { standing } = puzzle.evidence;
  if (standing.some((mark) => distance(puzzle, mark, cell) === 1)) return undefined;
  const inReach = placesAfloat(puzzle, best).flatMap((place) => puzzle.placements.zoneOf(place));
  const [mark] = standing
    .filter((other) => inReach.some((part) => distance(puzzle, other, part) === 1))
    .filter((other) => distance(puzzle, other, best) < distance(puzzle, other, cell))
    .sort((a, b) => distance(puzzle, a, best) - distance(puzzle, b, best));
  return mark === undefined ? undefined : shownBy("close-ignored", puzzle, [mark]);
}

/** Both squares follow up the same hit or `?`. */
function wrongSide({ puzzle, cell, best, isWasted, share }: Choice): Explanation | undefined {
  if (isWasted) return undefined;
  const { placements, evidence } = puzzle;
  const marks = evidence.standing.filter((mark) => distance(puzzle, mark, cell) === 1);
  for (const lead of [...openHitsBeside(puzzle, cell), ...marks]) {
    const isMark = marks.includes(lead);
    const waysOver = (square: number): number =>
      placesAfloat(puzzle, square).filter((place) =>
        isMark ? distance(puzzle, lead, square) === 1 : placements.covers(place, lead),
      ).length;
    const ways = [waysOver(cell), waysOver(best)] as const;
    if (accountsFor(ways, share) && (isMark || mayBeAfloat(puzzle, lead)))
      return shownBy("wrong-side", puzzle, [lead], { ways });
  }
  return undefined;
}

/** Only for a search: neither the shot nor the best square may follow up a hit or a `?`. */
function cramped({ puzzle, cell, best, isWasted, share }: Choice): Explanation | undefined {
  const followsMark = puzzle.evidence.standing.some((mark) => distance(puzzle, mark, cell) === 1);
  if (isWasted || followsMark || openHitsBeside(puzzle, best).length > 0) return undefined;
  const ways = [placesAfloat(puzzle, cell).length, placesAfloat(puzzle, best).length] as const;
  return accountsFor(ways, share) ? shownBy("cramped", puzzle, [], { ways }) : undefined;
}

/** A count of ways is a reason only if it makes at least half of the difference in the odds. 9 against 10 does not explain 26% against 100%. */
function accountsFor([own, best]: readonly [number, number], share: number): boolean {
  return own < best && (own / best) ** 2 <= share;
}

function shownBy(reason: Reason, { rules }: Puzzle, cells: readonly number[], more = {}): Explanation {
  return { reason, proof: { squares: cells.map((cell) => formatSquare(squareAt(cell, rules))), ...more } };
}

/** The placements over a square that a ship afloat could have. */
function placesAfloat(puzzle: Puzzle, cell: number): number[] {
  const { placements, evidence } = puzzle;
  return puzzle
    .choicesFor([cell])
    .filter((place) => placements.zoneOf(place).some((part) => !evidence.hitAt[part]));
}

/** Whether no fleet fits in which all these hits are on wrecks. */
function holdsShipAfloat(puzzle: Puzzle, hits: readonly number[]): boolean {
  return isImpossibleWithout(
    puzzle,
    hits.flatMap((hit) => placesAfloat(puzzle, hit)),
  );
}

function mayBeAfloat(puzzle: Puzzle, hit: number): boolean {
  const afloat = placesAfloat(puzzle, hit);
  return !isImpossibleWithout(
    puzzle,
    puzzle.choicesFor([hit]).filter((place) => !afloat.includes(place)),
  );
}

function isImpossibleWithout(puzzle: Puzzle, places: readonly number[]): boolean {
  const mark = puzzle.closed.length;
  for (const place of places) puzzle.close(place);
  const fits = hasFleet(puzzle);
  puzzle.reopen(mark);
  return fits === false;
}

/** The hits beside a square that may be on a ship afloat. */
function openHitsBeside(puzzle: Puzzle, cell: number): number[] {
  return cellsBeside(cell, puzzle.rules).filter(
    (other) => puzzle.evidence.hitAt[other] && placesAfloat(puzzle, other).length > 0,
  );
}

/** The open hits that are joined to one. */
function clusterOf(puzzle: Puzzle, hit: number): number[] {
  const cluster = new Set([hit]);
  for (const member of cluster) for (const next of openHitsBeside(puzzle, member)) cluster.add(next);
  return [...cluster];
}

/** The longest straight run through a square that has no water, and is clear of the wrecks. */
function longestGap({ rules, placements, evidence, certain }: Puzzle, cell: number): number {
  const taken = new Set(certain.flatMap((wreck) => placements.claimedBy(wreck)));
  const { row, column } = squareAt(cell, rules);
  const reach = (step: number, most: number): number => {
    let length = 0;
    for (let next = cell + step; length < most && !evidence.water[next] && !taken.has(next); next += step)
      length++;
    return length;
  };
  const across = reach(-1, column) + reach(1, rules.columns - 1 - column);
  const down = reach(-rules.columns, row) + reach(rules.columns, rules.rows - 1 - row);
  return 1 + Math.max(across, down);
}

function distance({ rules }: Puzzle, one: number, other: number): number {
  const [a, b] = [squareAt(one, rules), squareAt(other, rules)];
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}
