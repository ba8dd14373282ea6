import { isLocated } from "../game/board/radar.ts";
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
    for (let kind = 0; kind < this.waiting.length; kind++) this.openKind(kind);
    if (rules.gap !== "none") this.closeBesideHits();
    this.placeTheCertain();
    if (this.closed.length > 0) this.untouched = this.free(this.untouched);
    // Sinkings come first: they leave the fewest choices, and explain the most hits.
    const unmet = this.evidence.needs.filter((need) => !this.isMet(need));
    const { sinkings } = this.evidence;
    this.needs = unmet.sort(([a], [b]) => Number(sinkings.has(b)) - Number(sinkings.has(a)));
  }

  isMet(need: readonly number[]): boolean {
    for (let index = 0; index < need.length; index++) if (this.covered[need[index]]) return true;
    return false;
  }

  /** The placements in which a waiting ship would meet a need. */
  choicesFor(need: readonly number[]): number[] {
    const mark = this.closed.length;
    // Closing them lists each only once.
    for (let index = 0; index < need.length; index++) this.closeOver(need[index]);
    const choices = this.closed.slice(mark);
    this.reopen(mark);
    return choices;
  }

  place(placement: number): void {
    const claimed = this.placements.claimedBy(placement);
    for (let index = 0; index < claimed.length; index++) this.closeOver(claimed[index]);
    this.cover(placement, 1);
    this.waiting[this.placements.kind[placement]]--;
  }

  /** Undoes `place`, but for the placements that it closed. */
  remove(placement: number): void {
    this.cover(placement, 0);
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

  hasRoomFor(kind: number): boolean {
    const span = 2 * this.placements.cells;
    const first = this.open.indexOf(1, kind * span);
    return first >= 0 && first < (kind + 1) * span;
  }

  /** Those of some placements that a waiting ship could take. */
  free(some = this.placements.all): number[] {
    const free: number[] = [];
    for (let index = 0; index < some.length; index++) if (this.isFree(some[index])) free.push(some[index]);
    return free;
  }

  private cover(placement: number, covered: 0 | 1): void {
    const cells = this.placements.zoneOf(placement);
    for (let index = 0; index < cells.length; index++) this.covered[cells[index]] = covered;
  }

  /** Closes the free placements that cover a square. */
  private closeOver(cell: number): void {
    const over = this.placements.over(cell);
    for (let index = 0; index < over.length; index++) if (this.isFree(over[index])) this.close(over[index]);
  }

  private openKind(kind: number): void {
    const { placements, open } = this;
    const { water, hitAt } = this.evidence;
    const size = placements.sizes[kind];
    const isAfloat = this.afloat[kind] > 0;
    const ofKind = placements.byKind[kind];
    for (let index = 0; index < ofKind.length; index++) {
      const placement = ofKind[index];
      let cell = placements.head[placement];
      if (!isAfloat && !hitAt[cell]) continue;
      const step = placements.step[placement];
      let misses = 0;
      let hits = 0;
      for (let left = size; left > 0; left--, cell += step) {
        misses |= water[cell];
        hits |= hitAt[cell];
      }
      if (misses) continue;
      if (hits === 0) this.untouched.push(placement);
      if (hits === 0 || this.fitsTheHits(placement, isAfloat)) open[placement] = 1;
    }
  }

  /** A ship has the size that any hit on it told, and sinks at the last hit on it and at no other. */
  private fitsTheHits(placement: number, mayBeAfloat: boolean): boolean {
    const { hitAt, sizeAt, sinkings } = this.evidence;
    const cells = this.placements.zoneOf(placement);
    let hits = 0;
    let sunk = 0;
    let last = cells[0];
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (!hitAt[cell]) continue;
      if (sizeAt[cell] > 0 && sizeAt[cell] !== cells.length) return false;
      hits++;
      if (sinkings.has(cell)) sunk++;
      if (hitAt[cell] > hitAt[last]) last = cell;
    }
    if (hits < cells.length) return mayBeAfloat && sunk === 0;
    const sinking = sinkings.get(last);
    return sunk === 1 && sinking !== undefined && this.fitsTheSinking(placement, sinking);
  }

  private fitsTheSinking(placement: number, { ship }: Answer): boolean {
    return !ship || !isLocated(ship) || this.placements.numberOf(ship) === placement;
  }

  /** A hit that is too near a placement would be another ship's. */
  private closeBesideHits(): void {
    const { placements } = this;
    for (let cell = 0; cell < placements.cells; cell++) {
      if (!this.evidence.hitAt[cell]) continue;
      const near = this.choicesFor(placements.around(cell));
      for (let index = 0; index < near.length; index++)
        if (!placements.covers(near[index], cell)) this.close(near[index]);
    }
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
