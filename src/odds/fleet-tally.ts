import { countBits, lowestBit, PlacementBits } from "./placement-bits.ts";
import type { Placements } from "./placements.ts";
import type { Roles } from "./roles.ts";

/**
 * Adds up sampled fleets by placement. Each ship is spread over all the placements of its role that the other ships
 * leave open (Rao-Blackwellisation), which has the same mean as counting it where it lies, and far less noise.
 */
export class FleetTally {
  readonly byPlacement: Float64Array;
  /** Roughly, the words read and written so far. */
  work = 0;
  private readonly bits: PlacementBits;
  /** By placement: its role's placements, as the words of its kind. Nothing, where it is the only one. */
  private readonly peers: (Int32Array | undefined)[];
  /** The placements that at least one ship of the fleet rules out, and at least two. */
  private readonly once: Int32Array;
  private readonly twice: Int32Array;
  private readonly open: Int32Array;

  constructor(
    private readonly placements: Placements,
    { undetected, byNeed }: Roles,
  ) {
    this.bits = PlacementBits.of(placements);
    const { words, wordsPerKind } = this.bits;
    this.byPlacement = new Float64Array(placements.count);
    this.once = new Int32Array(words);
    this.twice = new Int32Array(words);
    this.open = new Int32Array(wordsPerKind);
    this.peers = new Array(placements.count).fill(undefined);
    for (const role of new Set([...undetected, ...byNeed.flat()])) {
      if (role.placements.length < 2) continue;
      const set = this.bits.setOf(role.placements).subarray(role.kind * wordsPerKind);
      for (const placement of role.placements) this.peers[placement] = set;
    }
  }

  add(fleet: Int32Array, weight: number): void {
    const { once, twice } = this;
    for (let word = 0; word < once.length; word++) once[word] = twice[word] = 0;
    for (let ship = 0; ship < fleet.length; ship++) {
      const clashes = this.bits.clashesOf(fleet[ship]);
      for (let index = 0; index < clashes.length; index += 2) {
        twice[clashes[index]] |= once[clashes[index]] & clashes[index + 1];
        once[clashes[index]] |= clashes[index + 1];
      }
      this.work += clashes.length;
    }
    for (let ship = 0; ship < fleet.length; ship++) {
      const peers = this.peers[fleet[ship]];
      if (peers) this.spread(fleet[ship], peers, weight);
      else this.byPlacement[fleet[ship]] += weight;
    }
  }

  private spread(placement: number, peers: Int32Array, weight: number): void {
    const { once, twice, open, byPlacement } = this;
    const kind = this.placements.kind[placement];
    const first = kind * open.length;
    for (let word = 0; word < open.length; word++) open[word] = peers[word] & ~once[first + word];
    const clashes = this.bits.clashesOf(placement);
    for (let index = 0; index < clashes.length; index += 2) {
      const word = clashes[index] - first;
      if (word >= open.length) break;
      if (word >= 0) open[word] |= peers[word] & clashes[index + 1] & ~twice[first + word];
    }
    let count = 0;
    for (let word = 0; word < open.length; word++) count += countBits(open[word]);
    const part = weight / count;
    for (let word = 0; word < open.length; word++) {
      const base = this.bits.placementAt(kind, 32 * word);
      for (let rest = open[word]; rest !== 0; rest &= rest - 1) byPlacement[base + lowestBit(rest)] += part;
    }
    this.work += 2 * count + 4 * open.length;
  }
}
