import { isLocated } from "../game/board/radar.ts";
import { cellOf, squareOf } from "../game/board/square.ts";
import type { Answer, Rules } from "../game/events.ts";
import { type Evidence, evidenceOf } from "./evidence.ts";
import { Placements } from "./placements.ts";

/**
 * The fleets that fit some answers, as a puzzle: give every ship an open placement so that every need is met.
 * The rules are read only here. Counts and estimates see just placements and needs.
 * Placements that the order of the answers rules out are closed at the start. A search undoes its own changes.
 */
export class Puzzle {
  readonly placements: Placements;
  readonly evidence: Evidence;
  /** 1 for each placement that a ship could still take. */
  readonly open: Uint8Array;
  /** 1 for each square under a placed ship. */
  readonly covered: Uint8Array;
  /** Ships not placed yet, by kind. */
  readonly waiting: number[];
  /** Ships that no answer has named as sunk, by kind. */
  readonly afloat: number[];
  /** The placements that were closed, in order, so that they can be opened again. */
  readonly closed: number[] = [];
  /** The free placements without a hit on them, before any search. */
  untouched: number[] = [];
  /** The placements of the sunk ships whose place is certain. They stay placed. */
  readonly certain: number[] = [];
  /** What the ships whose place is certain leave unmet. */
  readonly needs: readonly (readonly number[])[];
  private readonly found: number[] = [];

  constructor(
    readonly rules: Rules,
    answers: readonly Answer[],
  ) {
    this.placements = Placements.of(rules);
    this.evidence = evidenceOf(rules, answers);
    this.open = new Uint8Array(this.placements.count);
    this.covered = new Uint8Array(this.placements.cells);
    this.waiting = [...this.placements.ships];
    const sunk = [...this.evidence.sinkings.values()];
    this.afloat = this.placements.sizes.map(
      (size, kind) => this.waiting[kind] - sunk.filter(({ ship }) => ship?.size === size).length,
    );
    this.openPlacements();
    this.placeTheCertain();
    this.untouched = this.untouched.filter((placement) => this.isFree(placement));
    // Sinkings come first: they leave the fewest choices, and explain the most hits.
    const unmet = this.evidence.needs.filter((need) => !this.isMet(need));
    const { sinkings } = this.evidence;
    this.needs = unmet.sort(([a], [b]) => Number(sinkings.has(b)) - Number(sinkings.has(a)));
  }

  isMet(need: readonly number[]): boolean {
    for (const cell of need) if (this.covered[cell]) return true;
    return false;
  }

  /** The placements in which a waiting ship would meet a need. */
  choicesFor(need: readonly number[]): number[] {
    const choices: number[] = [];
    for (const cell of need) {
      for (let count = this.findThrough(cell); count > 0; count--) choices.push(this.found[count - 1]);
    }
    return need.length > 1 ? [...new Set(choices)] : choices;
  }

  place(placement: number): void {
    for (const cell of this.placements.claimedBy(placement)) {
      for (let count = this.findThrough(cell); count > 0; count--) this.close(this.found[count - 1]);
    }
    for (const cell of this.placements.zoneOf(placement)) this.covered[cell] = 1;
    this.waiting[this.placements.kind[placement]]--;
  }

  /** Undoes `place`, but for the placements that it closed. */
  remove(placement: number): void {
    for (const cell of this.placements.zoneOf(placement)) this.covered[cell] = 0;
    this.waiting[this.placements.kind[placement]]++;
  }

  close(placement: number): void {
    this.open[placement] = 0;
    this.closed.push(placement);
  }

  /** Opens all that was closed since `closed` had this length. */
  reopen(mark: number): void {
    while (this.closed.length > mark) this.open[this.closed.pop() as number] = 1;
  }

  /** Whether a waiting ship could take this placement. */
  isFree(placement: number): boolean {
    return this.open[placement] === 1 && this.waiting[this.placements.kind[placement]] > 0;
  }

  /** Puts the free placements that cover a square in `found`, and counts them. A head that wraps into another row names no open placement. */
  private findThrough(cell: number): number {
    const { open, waiting, found } = this;
    let count = 0;
    const { sizes, cells } = this.placements;
    for (let lane = 0; lane < 2 * sizes.length; lane++) {
      if (waiting[lane >> 1] === 0) continue;
      const step = lane & 1 ? this.rules.columns : 1;
      for (let head = cell, left = sizes[lane >> 1]; left > 0 && head >= 0; head -= step, left--) {
        if (open[lane * cells + head]) found[count++] = lane * cells + head;
      }
    }
    return count;
  }

  private openPlacements(): void {
    const { placements, open, afloat } = this;
    const { water, hitAt } = this.evidence;
    const { gap } = this.rules;
    for (let index = 0; index < placements.all.length; index++) {
      const placement = placements.all[index];
      const size = placements.sizeOf(placement);
      const step = placements.step[placement];
      let length = 0;
      let hits = 0;
      for (let cell = placements.head[placement]; length < size && !water[cell]; cell += step, length++)
        if (hitAt[cell]) hits++;
      if (length < size || (hits < size && afloat[placements.kind[placement]] <= 0)) continue;
      if (hits === 0) this.untouched.push(placement);
      if (hits === 0 || this.fitsTheHits(placement, hits === size)) open[placement] = 1;
    }
    // A hit that is too near a placement would be another ship's.
    for (let cell = 0; gap !== "none" && cell < placements.cells; cell++) {
      if (!hitAt[cell]) continue;
      for (const placement of this.choicesFor(placements.around(cell)))
        if (!placements.covers(placement, cell)) this.close(placement);
    }
  }

  /** A ship has the size that any hit on it told, and sinks at the last hit on it and at no other. */
  private fitsTheHits(placement: number, allHit: boolean): boolean {
    const { hitAt, sizeAt, sinkings } = this.evidence;
    const cells = this.placements.zoneOf(placement);
    if (cells.some((cell) => sizeAt[cell] > 0 && sizeAt[cell] !== cells.length)) return false;
    const last = allHit ? cells.reduce((latest, cell) => (hitAt[cell] > hitAt[latest] ? cell : latest)) : -1;
    if (cells.some((cell) => sinkings.has(cell) !== (cell === last))) return false;
    const ship = sinkings.get(last)?.ship;
    if (!ship) return true;
    const lies = cells.length === 1 || (ship.direction === "vertical") === this.placements.isDown(placement);
    return !isLocated(ship) || (lies && cellOf(squareOf(ship.square), this.rules) === cells[0]);
  }

  private placeTheCertain(): void {
    for (let progress = true; progress; ) {
      progress = false;
      for (const cell of this.evidence.sinkings.keys()) {
        const choices = this.covered[cell] ? [] : this.choicesFor([cell]);
        if (choices.length !== 1) continue;
        this.place(choices[0]);
        this.certain.push(choices[0]);
        progress = true;
      }
    }
  }
}
