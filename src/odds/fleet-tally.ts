import { BerthBits, countBits, lowestBit } from "./berth-bits.ts";
import type { Berths } from "./berths.ts";
import type { Roles } from "./roles.ts";

/**
 * Adds up sampled fleets by berth. Each ship is spread over all the berths of its role that the other ships
 * leave open (Rao-Blackwellisation), which has the same mean as counting it where it lies, and far less noise.
 */
export class FleetTally {
  readonly byBerth: Float64Array;
  /** Roughly, the words read and written so far. */
  work = 0;
  private readonly bits: BerthBits;
  /** By berth: its role's berths, as the words of its kind. Nothing, where it is the only one. */
  private readonly peers: (Int32Array | undefined)[];
  /** The berths that at least one ship of the fleet rules out, and at least two. */
  private readonly once: Int32Array;
  private readonly twice: Int32Array;
  private readonly open: Int32Array;

  constructor(
    private readonly berths: Berths,
    { roaming, byNeed }: Roles,
  ) {
    this.bits = BerthBits.of(berths);
    const { words, wordsPerKind } = this.bits;
    this.byBerth = new Float64Array(berths.count);
    this.once = new Int32Array(words);
    this.twice = new Int32Array(words);
    this.open = new Int32Array(wordsPerKind);
    this.peers = new Array(berths.count).fill(undefined);
    for (const role of new Set([...roaming, ...byNeed.flat()])) {
      if (role.berths.length < 2) continue;
      const set = this.bits.setOf(role.berths).subarray(role.kind * wordsPerKind);
      for (const berth of role.berths) this.peers[berth] = set;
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
      else this.byBerth[fleet[ship]] += weight;
    }
  }

  private spread(berth: number, peers: Int32Array, weight: number): void {
    const { once, twice, open, byBerth } = this;
    const kind = this.berths.kind[berth];
    const first = kind * open.length;
    for (let word = 0; word < open.length; word++) open[word] = peers[word] & ~once[first + word];
    const clashes = this.bits.clashesOf(berth);
    for (let index = 0; index < clashes.length; index += 2) {
      const word = clashes[index] - first;
      if (word >= open.length) break;
      if (word >= 0) open[word] |= peers[word] & clashes[index + 1] & ~twice[first + word];
    }
    let count = 0;
    for (let word = 0; word < open.length; word++) count += countBits(open[word]);
    const part = weight / count;
    for (let word = 0; word < open.length; word++) {
      const base = this.bits.berthAt(kind, 32 * word);
      for (let rest = open[word]; rest !== 0; rest &= rest - 1) byBerth[base + lowestBit(rest)] += part;
    }
    this.work += 2 * count + 4 * open.length;
  }
}
