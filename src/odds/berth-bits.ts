import type { Berths } from "./berths.ts";

/** Words of clashes that are remembered, which bounds the memory on a large board. */
const MOST_KEPT = 12_000_000;

/** Sets of berths as bits, each kind starting a new word, so that placing a ship closes berths 32 at a time. */
export class BerthBits {
  private static readonly known = new WeakMap<Berths, BerthBits>();
  readonly wordsPerKind: number;
  readonly words: number;
  private readonly clashes: (Int32Array | undefined)[];
  private kept = 0;
  private readonly onBoard: Uint8Array;

  static of(berths: Berths): BerthBits {
    const bits = BerthBits.known.get(berths) ?? new BerthBits(berths);
    BerthBits.known.set(berths, bits);
    return bits;
  }

  private constructor(private readonly berths: Berths) {
    this.wordsPerKind = Math.ceil(berths.cells / 16);
    this.words = this.wordsPerKind * berths.sizes.length;
    this.clashes = new Array(berths.count).fill(undefined);
    this.onBoard = new Uint8Array(berths.count);
    for (const berth of berths.all) this.onBoard[berth] = 1;
  }

  bitOf(berth: number): number {
    return berth + this.berths.kind[berth] * (32 * this.wordsPerKind - 2 * this.berths.cells);
  }

  /** The berth of a kind's bit, counted from that kind's first word. */
  berthAt(kind: number, bit: number): number {
    return 2 * kind * this.berths.cells + bit;
  }

  setOf(berths: Iterable<number>): Int32Array {
    const set = new Int32Array(this.words);
    for (const berth of berths) {
      const bit = this.bitOf(berth);
      set[bit >> 5] |= 1 << bit;
    }
    return set;
  }

  /** The berths that a ship in this one rules out, its own included, as pairs of a word's index and its bits. */
  clashesOf(berth: number): Int32Array {
    return this.clashes[berth] ?? this.keep(berth, this.findClashes(berth));
  }

  private keep(berth: number, clashes: Int32Array): Int32Array {
    if (this.kept > MOST_KEPT) {
      this.clashes.fill(undefined);
      this.kept = 0;
    }
    this.kept += clashes.length;
    this.clashes[berth] = clashes;
    return clashes;
  }

  private findClashes(berth: number): Int32Array {
    const { berths, onBoard } = this;
    const set = new Int32Array(this.words);
    for (const cell of berths.zoneOf(berth, berths.rules.gap)) {
      for (let first = 0; first < berths.count; first += berths.cells) {
        const step = berths.step[first];
        for (let head = cell, left = berths.sizeOf(first); left > 0 && head >= 0; head -= step, left--) {
          const bit = this.bitOf(first + head);
          set[bit >> 5] |= onBoard[first + head] << bit;
        }
      }
    }
    const pairs: number[] = [];
    for (let word = 0; word < set.length; word++) if (set[word] !== 0) pairs.push(word, set[word]);
    return Int32Array.from(pairs);
  }
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
