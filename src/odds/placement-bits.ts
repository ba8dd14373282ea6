import type { Placements } from "./placements.ts";

/** Words of clashes that are remembered, which bounds the memory on a large board. */
const MOST_KEPT = 12_000_000;

/** Sets of placements as bits, each kind starting a new word, so that placing a ship closes placements 32 at a time. */
export class PlacementBits {
  private static readonly known = new WeakMap<Placements, PlacementBits>();
  readonly wordsPerKind: number;
  readonly words: number;
  private readonly clashes: (Int32Array | undefined)[];
  private kept = 0;

  static of(placements: Placements): PlacementBits {
    const bits = PlacementBits.known.get(placements) ?? new PlacementBits(placements);
    PlacementBits.known.set(placements, bits);
    return bits;
  }

  private constructor(private readonly placements: Placements) {
    this.wordsPerKind = Math.ceil(placements.cells / 16);
    this.words = this.wordsPerKind * placements.sizes.length;
    this.clashes = new Array(placements.count).fill(undefined);
  }

  bitOf(placement: number): number {
    return placement + this.placements.kind[placement] * (32 * this.wordsPerKind - 2 * this.placements.cells);
  }

  /** The placement of a kind's bit, counted from that kind's first word. */
  placementAt(kind: number, bit: number): number {
    return 2 * kind * this.placements.cells + bit;
  }

  /** Makes a set, or adds to one. */
  setOf(placements: readonly number[], set = new Int32Array(this.words)): Int32Array {
    for (let index = 0; index < placements.length; index++) {
      const bit = this.bitOf(placements[index]);
      set[bit >> 5] |= 1 << bit;
    }
    return set;
  }

  /** The placements that a ship in this one rules out, its own included. */
  clashesOf(placement: number): Int32Array {
    return this.clashes[placement] ?? this.findClashes(placement);
  }

  private findClashes(placement: number): Int32Array {
    const clashes = new Int32Array(this.words);
    for (const cell of this.placements.claimedBy(placement)) this.setOf(this.placements.over(cell), clashes);
    if (++this.kept * this.words > MOST_KEPT) {
      this.clashes.fill(undefined);
      this.kept = 0;
    }
    this.clashes[placement] = clashes;
    return clashes;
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
