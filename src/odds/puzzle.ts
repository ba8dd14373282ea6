import type { Answer, Rules } from "../core/events.ts";
import { isLocated } from "../core/radar.ts";
import { cellOf, squareOf } from "../core/square.ts";
import { Berths } from "./berths.ts";
import { type Evidence, evidenceOf } from "./evidence.ts";

/**
 * The fleets that fit some answers, as a puzzle: moor every ship in an open berth so that every need is met.
 * All that the order of the answers says is spent on closing berths. Searches change it, and put it back.
 */
export class Puzzle {
  readonly berths: Berths;
  readonly evidence: Evidence;
  /** 1 for each berth that a ship could still take. */
  readonly open: Uint8Array;
  /** 1 for each square under a moored ship. */
  readonly covered: Uint8Array;
  /** Ships not moored yet, by kind. */
  readonly waiting: number[];
  /** Ships that no answer has named as sunk, by kind. */
  readonly afloat: number[];
  /** The berths that were closed, in order, so that they can be opened again. */
  readonly closed: number[] = [];
  /** The free berths without a hit on them, before any search. */
  untouched: number[] = [];
  /** The berths of the sunk ships whose place is certain. They stay moored. */
  readonly certain: number[] = [];
  /** What the ships whose place is certain leave unmet. */
  readonly needs: readonly (readonly number[])[];
  private readonly found: number[] = [];

  constructor(
    readonly rules: Rules,
    answers: readonly Answer[],
  ) {
    this.berths = Berths.of(rules);
    this.evidence = evidenceOf(rules, answers);
    this.open = new Uint8Array(this.berths.count);
    this.covered = new Uint8Array(this.berths.cells);
    this.waiting = [...this.berths.ships];
    const wrecks = [...this.evidence.sinkings.values()];
    this.afloat = this.berths.sizes.map(
      (size, kind) => this.waiting[kind] - wrecks.filter(({ ship }) => ship?.size === size).length,
    );
    this.openBerths();
    this.moorTheCertain();
    this.untouched = this.untouched.filter((berth) => this.isFree(berth));
    // Sinkings come first: they leave the fewest choices, and explain the most hits.
    const unmet = this.evidence.needs.filter((need) => !this.isMet(need));
    const { sinkings } = this.evidence;
    this.needs = unmet.sort(([a], [b]) => Number(sinkings.has(b)) - Number(sinkings.has(a)));
  }

  isMet(need: readonly number[]): boolean {
    for (const cell of need) if (this.covered[cell]) return true;
    return false;
  }

  /** The berths in which a waiting ship would meet a need. */
  choicesFor(need: readonly number[]): number[] {
    const choices: number[] = [];
    for (const cell of need) {
      for (let count = this.findThrough(cell); count > 0; count--) choices.push(this.found[count - 1]);
    }
    return need.length > 1 ? [...new Set(choices)] : choices;
  }

  moor(berth: number): void {
    for (const cell of this.berths.zoneOf(berth, this.rules.gap)) {
      for (let count = this.findThrough(cell); count > 0; count--) this.close(this.found[count - 1]);
    }
    for (const cell of this.berths.zoneOf(berth)) this.covered[cell] = 1;
    this.waiting[this.berths.kind[berth]]--;
  }

  /** Undoes `moor`, but for the berths that it closed. */
  castOff(berth: number): void {
    for (const cell of this.berths.zoneOf(berth)) this.covered[cell] = 0;
    this.waiting[this.berths.kind[berth]]++;
  }

  close(berth: number): void {
    this.open[berth] = 0;
    this.closed.push(berth);
  }

  /** Opens all that was closed since `closed` had this length. */
  reopen(mark: number): void {
    while (this.closed.length > mark) this.open[this.closed.pop() as number] = 1;
  }

  /** Whether a waiting ship could take this berth. */
  isFree(berth: number): boolean {
    return this.open[berth] === 1 && this.waiting[this.berths.kind[berth]] > 0;
  }

  /** Puts the free berths that cover a square in `found`, and counts them. A head that wraps into another row names no open berth. */
  private findThrough(cell: number): number {
    const { open, waiting, found } = this;
    let count = 0;
    const { sizes, cells } = this.berths;
    for (let lane = 0; lane < 2 * sizes.length; lane++) {
      if (waiting[lane >> 1] === 0) continue;
      const step = lane & 1 ? this.rules.columns : 1;
      for (let head = cell, left = sizes[lane >> 1]; left > 0 && head >= 0; head -= step, left--) {
        if (open[lane * cells + head]) found[count++] = lane * cells + head;
      }
    }
    return count;
  }

  private openBerths(): void {
    const { berths, open, afloat } = this;
    const { water, hitAt } = this.evidence;
    const { gap } = this.rules;
    for (let index = 0; index < berths.all.length; index++) {
      const berth = berths.all[index];
      const size = berths.sizeOf(berth);
      const step = berths.step[berth];
      let dry = 0;
      let hits = 0;
      for (let cell = berths.head[berth]; dry < size && !water[cell]; cell += step, dry++)
        if (hitAt[cell]) hits++;
      if (dry < size || (hits < size && afloat[berths.kind[berth]] <= 0)) continue;
      if (hits === 0) this.untouched.push(berth);
      if (hits === 0 || this.fitsTheSinkings(berth, hits === size)) open[berth] = 1;
    }
    // A hit that is too near a berth would be another ship's.
    for (let cell = 0; gap !== "none" && cell < berths.cells; cell++) {
      if (!hitAt[cell]) continue;
      for (const berth of this.choicesFor(berths.around(cell)))
        if (!berths.covers(berth, cell)) this.close(berth);
    }
  }

  /** A ship sinks at the last hit on it, and at no other. */
  private fitsTheSinkings(berth: number, allHit: boolean): boolean {
    const { hitAt, sinkings } = this.evidence;
    const cells = this.berths.zoneOf(berth);
    const last = allHit ? cells.reduce((latest, cell) => (hitAt[cell] > hitAt[latest] ? cell : latest)) : -1;
    if (cells.some((cell) => sinkings.has(cell) !== (cell === last))) return false;
    const ship = sinkings.get(last)?.ship;
    if (!ship) return true;
    if (ship.size !== cells.length) return false;
    const lies = cells.length === 1 || (ship.direction === "vertical") === this.berths.isDown(berth);
    return !isLocated(ship) || (lies && cellOf(squareOf(ship.square), this.rules) === cells[0]);
  }

  private moorTheCertain(): void {
    for (let progress = true; progress; ) {
      progress = false;
      for (const cell of this.evidence.sinkings.keys()) {
        const choices = this.covered[cell] ? [] : this.choicesFor([cell]);
        if (choices.length !== 1) continue;
        this.moor(choices[0]);
        this.certain.push(choices[0]);
        progress = true;
      }
    }
  }
}
