/**
 * Sequential Monte Carlo over fleets. A population of partial fleets grows a ship at a time: first the ships that
 * meet the needs, then the rest, largest first. Each generation is drawn from all the ways to extend the last, by
 * how many whole fleets each promises, and is weighted to undo that choice. So the weights count fleets without bias.
 */

import { sum } from "../game/numbers.ts";
import type { RandomSource } from "../game/random-source.ts";
import { type Lookahead, SPARE_ROOM } from "./lookahead.ts";
import { countBits, lowestBit, PlacementBits } from "./placement-bits.ts";
import type { Puzzle } from "./puzzle.ts";

/** A weighted sample of the whole fleets that fit the answers. */
export interface Draw {
  readonly count: number;
  readonly weights: Float64Array;
  /** The placements of a fleet's `ships`, the certain ones aside. Another fleet starts at each `stride`. */
  readonly fleets: Int32Array;
  readonly ships: number;
  readonly stride: number;
}

/**
 * A partial fleet is a row of integers: its stage, the index of its used ships, its waiting ships by kind, and then
 * the parts that `Population` names.
 */
const STAGE = 0;
const USED = 1;
const WAITING = 2;

class Generation {
  count = 0;
  readonly rows: Int32Array;
  readonly weights: Float64Array;
  readonly promises: Float64Array;

  constructor(capacity: number, stride: number) {
    this.rows = new Int32Array(capacity * stride);
    this.weights = new Float64Array(capacity);
    this.promises = new Float64Array(capacity);
  }
}

export class Population {
  /** Roughly, the words read and written so far. */
  work = 0;
  private readonly bits: PlacementBits;
  private readonly kinds: number;
  private readonly ships: number;
  /** Where in a row these start: how many untouched placements are open by kind, the open placements, the ships. */
  private readonly roomAt: number;
  private readonly openAt: number;
  private readonly fleetAt: number;
  private readonly stride: number;
  private readonly first: Int32Array;
  private readonly untouched: Int32Array;
  /** By kind and open room: what `worthOfRoom` has worked out. */
  private readonly roomLeft: readonly Float64Array[];
  private parents = new Generation(0, 0);
  private children = new Generation(0, 0);
  /** How far systematic resampling is towards its next pick. */
  private due = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly lookahead: Lookahead,
    private readonly random: RandomSource,
  ) {
    const { placements, waiting } = puzzle;
    this.bits = PlacementBits.of(placements);
    this.kinds = waiting.length;
    this.ships = sum(waiting);
    this.roomAt = WAITING + this.kinds;
    this.openAt = this.roomAt + this.kinds;
    this.fleetAt = this.openAt + this.bits.words;
    this.stride = this.fleetAt + this.ships;
    this.untouched = this.bits.setOf(puzzle.untouched);
    this.roomLeft = lookahead.room.map((room) => new Float64Array(Math.ceil(room)));
    this.first = new Int32Array(this.stride);
    this.first.set([lookahead.start, 0, ...waiting, ...lookahead.room.map(Math.floor)]);
    this.first.set(this.bits.setOf(puzzle.free()), this.openAt);
  }

  /** At most `size` fleets, independent of all earlier draws, and good until the next. */
  draw(size: number): Draw {
    const { stride, fleetAt } = this;
    if (this.parents.weights.length <= size)
      [this.parents, this.children] = [new Generation(2 * size, stride), new Generation(2 * size, stride)];
    this.parents.rows.set(this.first);
    this.parents.weights[0] = 1;
    this.parents.count = 1;
    // Charged by its size too, or a population that dies out early could grow for ever.
    this.work += size * stride;
    for (let placed = 0; placed < this.ships; placed++) this.advance(size, placed);
    const { count, rows, weights } = this.parents;
    // A fleet can run out of ships with needs still unmet.
    for (let index = 0; index < count; index++) if (rows[index * stride + STAGE] !== 0) weights[index] = 0;
    return { count, weights, fleets: rows.subarray(fleetAt), ships: this.ships, stride };
  }

  private advance(size: number, placed: number): void {
    const { parents, children, stride } = this;
    const { promises } = parents;
    let total = 0;
    for (let parent = 0; parent < parents.count; parent++) {
      promises[parent] = parents.weights[parent] * this.promiseOf(parent * stride);
      total += promises[parent];
    }
    children.count = 0;
    this.due = this.random.fraction();
    for (let parent = 0; parent < parents.count; parent++) {
      if (!(promises[parent] > 0)) continue;
      const share = size * (promises[parent] / total);
      if (parents.rows[parent * stride + STAGE] !== 0) this.addDetected(parent, share, placed);
      else this.addUndetected(parent, share, placed);
    }
    this.work += (parents.count + children.count) * (stride + 40);
    this.parents = children;
    this.children = parents;
  }

  /** About how many whole fleets a partial one leads to. It is 0 only where there is none. */
  private promiseOf(row: number): number {
    const { rows } = this.parents;
    const detected = rows[row + STAGE] !== 0;
    let promise = detected ? this.waysFrom(row) : 1;
    for (let kind = 0; kind < this.kinds && promise > 0; kind++) {
      const waiting = rows[row + WAITING + kind];
      if (waiting === 0) continue;
      const open = rows[row + this.roomAt + kind];
      const room = detected ? this.lookahead.room[kind] : open;
      if (detected) promise *= this.worthOfRoom(kind, open);
      for (let ship = 1; ship <= waiting; ship++) promise *= room / ship;
    }
    return promise;
  }

  /** How the room that is lost so far bears on the ships that will meet no need. */
  private worthOfRoom(kind: number, open: number): number {
    const { room, undetected } = this.lookahead;
    this.roomLeft[kind][open] ||= ((open + SPARE_ROOM) / room[kind]) ** undetected[kind];
    return this.roomLeft[kind][open];
  }

  private isOpen(row: number, placement: number): boolean {
    const bit = this.bits.bitOf(placement);
    return (this.parents.rows[row + this.openAt + (bit >> 5)] & (1 << bit)) !== 0;
  }

  /** The lookahead's ways on from one placement of a kind that leads to a stage. */
  private waysBy(row: number, kind: number, next: number): number {
    const { rows } = this.parents;
    const { stages, shifts, room } = this.lookahead;
    const waiting = rows[row + WAITING + kind];
    return waiting === 0 ? 0 : (waiting / room[kind]) * stages[next].ways[rows[row + USED] + shifts[kind]];
  }

  private waysFrom(row: number): number {
    const { options } = this.lookahead.stages[this.parents.rows[row + STAGE]];
    let total = 0;
    for (let option = 0; option < options.length; option++) {
      const { kind, placements } = options[option].role;
      const ways = this.waysBy(row, kind, options[option].next);
      if (ways === 0) continue;
      for (let index = 0; index < placements.length; index++)
        if (this.isOpen(row, placements[index])) total += ways;
      this.work += 4 * placements.length;
    }
    return total;
  }

  /** Extends a parent by about `share` ships that meet its next need. */
  private addDetected(parent: number, share: number, placed: number): void {
    if (this.due + share < 1) {
      this.due += share;
      return;
    }
    const { rows, weights } = this.parents;
    const { stages, shifts } = this.lookahead;
    const row = parent * this.stride;
    const total = this.waysFrom(row);
    const { options } = stages[rows[row + STAGE]];
    for (let option = 0; option < options.length; option++) {
      const { role, next } = options[option];
      const odds = Math.min(1, share * (this.waysBy(row, role.kind, next) / total));
      for (let index = 0; index < role.placements.length; index++) {
        const placement = role.placements[index];
        if (!this.isOpen(row, placement)) continue;
        this.due += odds;
        if (this.due >= 1) {
          this.due--;
          const child = this.addChild(row, placement, weights[parent] / odds, placed);
          this.children.rows[child + STAGE] = next;
          this.children.rows[child + USED] += shifts[role.kind];
        }
        // Two ships can meet one `?`. Later children leave this placement empty, so that no fleet is counted twice.
        const bit = this.bits.bitOf(placement);
        rows[row + this.openAt + (bit >> 5)] &= ~(1 << bit);
      }
    }
  }

  /** Extends a parent by about `share` places for its largest waiting ship, evenly spaced among the open ones. */
  private addUndetected(parent: number, share: number, placed: number): void {
    const { rows, weights } = this.parents;
    const row = parent * this.stride;
    const wanted = Math.floor(this.due + share);
    this.due += share - wanted;
    if (wanted === 0) return;
    let kind = 0;
    while (rows[row + WAITING + kind] === 0) kind++;
    const room = rows[row + this.roomAt + kind];
    const picks = Math.min(wanted, room);
    // Ships of one size could have been placed in any order.
    const weight = (weights[parent] * room) / (picks * Math.min(1, share) * rows[row + WAITING + kind]);
    const open = row + this.openAt + kind * this.bits.wordsPerKind;
    const offset = this.random.fraction();
    for (let pick = 0, word = 0, passed = 0; pick < picks; pick++) {
      const rank = Math.floor(((pick + offset) * room) / picks);
      while (passed + countBits(rows[open + word]) <= rank) passed += countBits(rows[open + word++]);
      let rest = rows[open + word];
      for (let skip = rank - passed; skip > 0; skip--) rest &= rest - 1;
      this.addChild(row, this.bits.placementAt(kind, 32 * word + lowestBit(rest)), weight, placed);
    }
  }

  private addChild(row: number, placement: number, weight: number, placed: number): number {
    const { children, untouched, fleetAt, openAt } = this;
    const { wordsPerKind } = this.bits;
    const from = this.parents.rows;
    const to = children.rows;
    const child = children.count * this.stride;
    children.weights[children.count++] = weight;
    for (let index = 0; index < this.roomAt; index++) to[child + index] = from[row + index];
    for (let index = fleetAt; index < fleetAt + placed; index++) to[child + index] = from[row + index];
    to[child + fleetAt + placed] = placement;
    to[child + WAITING + this.puzzle.placements.kind[placement]]--;
    const clashes = this.bits.clashesOf(placement);
    for (let kind = 0; kind < this.kinds; kind++) {
      // What is open to a kind matters only while one of its ships is waiting.
      if (to[child + WAITING + kind] === 0) continue;
      let room = 0;
      for (let word = kind * wordsPerKind, end = word + wordsPerKind; word < end; word++) {
        const open = from[row + openAt + word] & ~clashes[word];
        to[child + openAt + word] = open;
        room += countBits(open & untouched[word]);
      }
      to[child + this.roomAt + kind] = room;
    }
    return child;
  }
}
