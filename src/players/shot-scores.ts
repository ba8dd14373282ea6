/** The expert's score for each square: the odds, adjusted to favour shots that shorten the search that is left. */
import { densityOf } from "../odds/estimate.ts";
import type { Puzzle } from "../odds/puzzle.ts";
import type { PuzzleEstimate } from "./aiming.ts";
import { Search, type SearchTuning } from "./search-pattern.ts";

/** `npm run bench -- tune` fits these, and keeps them in tuning.json. */
export interface Tuning extends SearchTuning {
  /** A find counts for less by this power of its ship's size, since long ships turn up anyway. */
  readonly smallFirst: number;
  /** The bonus for a square on the best lattice: for a smallest ship of up to 2, for a longer one, and for the next smallest. */
  readonly shortLattice: number;
  readonly longLattice: number;
  readonly nextLattice: number;
  /** The bonus for a miss that would also rule out squares around it. See `Search.relief`. */
  readonly relief: number;
  /** The bonus for a square on the edge. */
  readonly edge: number;
  /** While a ship is being finished: the worth of finding another, and of a miss that is on the lattice or brings relief. */
  readonly discovery: number;
  readonly latticeMiss: number;
  readonly reliefMiss: number;
  /** Under `close`: the worth of a hit over a `?`, and of what an answer tells of a detected ship, for each nat of entropy. */
  readonly directHit: number;
  readonly information: number;
}

/** A square this likely to hold a known ship means that one is being finished. */
const LEAD = 0.15;
const CERTAIN = 0.999;
/** A kind of ship is searched for while this many of it are expected to be undetected. */
const LEAST_UNDETECTED = 0.3;

export function scoresOf({ puzzle, detected, undetected }: PuzzleEstimate, tuning: Tuning): Float64Array {
  const { placements, rules, evidence } = puzzle;
  const { sizes } = placements;
  const leads = densityOf(puzzle, detected);
  // No order of shots finds a submarine sooner, unless `close` can detect it or other ships keep it off some squares.
  const isFindable = (kind: number): boolean => sizes[kind] > 1 || rules.close || rules.gap !== "none";
  const sought = placements.sumByKind(undetected).map((ships, kind) => (isFindable(kind) ? ships : 0));
  const enough = Math.min(LEAST_UNDETECTED, Math.max(...sought) / 2);
  const [smallest, next] = [...sizes.keys()].filter((kind) => sought[kind] > enough).reverse();
  const searchFor = (kind?: number): Search | undefined =>
    kind === undefined ? undefined : new Search(puzzle, undetected, kind, tuning);
  const search = searchFor(smallest);
  const [onLattice, relief] = [search?.onLattice(), search?.relief()];
  const onNextLattice = searchFor(next)?.onLattice();

  const shortest = sizes[smallest] ?? 1;
  const worth = sizes.map((size) => Math.min(1, shortest / size) ** tuning.smallFirst);
  const { hit, sensed } = findings(puzzle, undetected, worth);
  const beside = rules.close ? closeChances(puzzle, detected) : undefined;
  const bonus = shortest > 2 ? tuning.longLattice : tuning.shortLattice;
  const finishing = leads.some((lead, cell) => lead > LEAD && evidence.hitAt[cell] === 0);

  const scoreAt = (cell: number): number => {
    const lead = leads[cell];
    if (lead + hit[cell] === 0) return 0;
    if (lead > CERTAIN) return 10;
    const lattice = onLattice?.[cell] ?? 0;
    const relieves = relief?.[cell] ?? 1;
    const finds =
      (sensed[cell] + tuning.directHit * hit[cell]) *
      (1 + bonus * lattice + tuning.nextLattice * (onNextLattice?.[cell] ?? 0)) *
      (1 + tuning.relief * (relieves - 1)) *
      (isOnEdge(cell, puzzle) ? 1 + tuning.edge : 1);
    const told = beside ? tuning.information * entropy(lead, Math.min(1 - lead, beside[cell])) : 0;
    const usefulMiss = (tuning.latticeMiss * lattice + tuning.reliefMiss * relieves) * Math.min(1, 5 * lead);
    return lead + told + (finishing ? tuning.discovery * finds + usefulMiss : finds);
  };
  const scores = new Float64Array(placements.cells);
  for (let cell = 0; cell < scores.length; cell++) scores[cell] = scoreAt(cell);
  return scores;
}

/** How much of the undetected ships, each kind at its worth, a shot at each square would hit, and would hit or detect. */
function findings(
  { placements, rules, untouched }: Puzzle,
  undetected: Float64Array,
  worth: readonly number[],
): { hit: Float64Array; sensed: Float64Array } {
  const { cells } = placements;
  const { columns } = rules;
  const [across, down, ends] = [0, 1, 2].map(() => new Float64Array(cells));
  for (const placement of untouched) {
    const amount = undetected[placement] * worth[placements.kind[placement]];
    const isDown = placements.isDown(placement);
    placements.addOver(placement, isDown ? down : across, amount);
    if (!rules.close) continue;
    const head = placements.head[placement];
    const step = placements.step[placement];
    const beyond = head + step * placements.sizeOf(placement);
    if (isDown ? head >= columns : head % columns > 0) ends[head - step] += amount;
    if (isDown ? beyond < cells : beyond % columns > 0) ends[beyond] += amount;
  }
  const hit = across.slice();
  for (let cell = 0; cell < cells; cell++) hit[cell] += down[cell];
  if (!rules.close) return { hit, sensed: hit };
  const sensed = ends;
  for (let cell = 0; cell < cells; cell++) {
    sensed[cell] += hit[cell];
    if (cell >= columns) sensed[cell] += across[cell - columns];
    if (cell < cells - columns) sensed[cell] += across[cell + columns];
    if (cell % columns > 0) sensed[cell] += down[cell - 1];
    if ((cell + 1) % columns > 0) sensed[cell] += down[cell + 1];
  }
  return { hit, sensed };
}

/** The chance that a shot at each square is answered `close` because of a detected ship. */
function closeChances({ placements, evidence }: Puzzle, detected: Float64Array): Float64Array {
  const { columns } = placements.board;
  const beside = new Float64Array(placements.cells);
  for (const placement of placements.all) {
    if (detected[placement] === 0) continue;
    const isUnhit = (cell: number): boolean =>
      placements.covers(placement, cell) && evidence.hitAt[cell] === 0;
    for (const cell of placements.zoneOf(placement, "sides")) {
      if (placements.covers(placement, cell)) continue;
      if (isUnhit(cell - columns) || isUnhit(cell + columns) || isUnhit(cell - 1) || isUnhit(cell + 1))
        beside[cell] += detected[placement];
    }
  }
  return beside;
}

/** The entropy of an answer that is a hit, `close` or a miss. */
function entropy(hit: number, close: number): number {
  const part = (chance: number): number => (chance > 0 ? -chance * Math.log(chance) : 0);
  return part(hit) + part(close) + part(1 - hit - close);
}

function isOnEdge(cell: number, { rules: { rows, columns } }: Puzzle): boolean {
  return cell < columns || cell >= (rows - 1) * columns || cell % columns === 0 || (cell + 1) % columns === 0;
}
