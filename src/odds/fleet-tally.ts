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

  constructor(
    private readonly placements: Placements,
    { undetected, byNeed }: Roles,
  ) {
    this.bits = PlacementBits.of(placements);
    const { words, wordsPerKind } = this.bits;
    this.byPlacement = new Float64Array(placements.count);
    this.once = new Int32Array(words);
    this.twice = new Int32Array(words);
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
    for (let ship = 0; ship < fleet.length; ) {
      const peers = this.peers[fleet[ship]];
      if (peers) ship = this.spreadRole(fleet, ship, peers, weight);
      else this.byPlacement[fleet[ship++]] += weight;
    }
  }

  /** Spreads a run of ships of one role, as they share the placements that no ship rules out. Returns the run's end. */
  private spreadRole(fleet: Int32Array, from: number, peers: Int32Array, weight: number): number {
    const { once, twice, bits } = this;
    const { wordsPerKind } = bits;
    const kind = this.placements.kind[fleet[from]];
    const first = kind * wordsPerKind;
    let shared = 0;
    for (let word = 0; word < wordsPerKind; word++) shared += countBits(peers[word] & ~once[first + word]);
    let sharedPart = 0;
    let ship = from;
    for (; ship < fleet.length && this.peers[fleet[ship]] === peers; ship++) {
      // A ship can also move to what it alone rules out.
      const clashes = bits.clashesOf(fleet[ship]);
      let start = 0;
      while (clashes[start] < first) start += 2;
      let end = start;
      let count = shared;
      for (; end < clashes.length && clashes[end] < first + wordsPerKind; end += 2)
        count += countBits(peers[clashes[end] - first] & clashes[end + 1] & ~twice[clashes[end]]);
      const part = weight / count;
      for (let index = start; index < end; index += 2) {
        const word = clashes[index] - first;
        this.addTo(kind, word, peers[word] & clashes[index + 1] & ~twice[first + word], part);
      }
      sharedPart += part;
      this.work += 2 * count + 4 * wordsPerKind;
    }
    for (let word = 0; word < wordsPerKind; word++)
      this.addTo(kind, word, peers[word] & ~once[first + word], sharedPart);
    return ship;
  }

  private addTo(kind: number, word: number, set: number, part: number): void {
    const { byPlacement } = this;
    const base = this.bits.placementAt(kind, 32 * word);
    for (let rest = set; rest !== 0; rest &= rest - 1) byPlacement[base + lowestBit(rest)] += part;
  }
}
