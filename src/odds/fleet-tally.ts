import { countBits, lowestBit, PlacementBits } from "./placement-bits.ts";
import type { Placements } from "./placements.ts";
import type { Draw } from "./population.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Role, Roles } from "./roles.ts";

/**
 * Adds up sampled fleets by square. Each ship is spread over all the placements of its role that the other ships
 * leave open (Rao-Blackwellisation), which has the same mean as counting it where it lies, and far less noise.
 */
export class FleetTally {
  /** Roughly, the words read and written so far. */
  work = 0;
  private readonly placements: Placements;
  private readonly bits: PlacementBits;
  private readonly roles: readonly Role[];
  /** By role: its placements as bits. */
  private readonly sets: readonly Int32Array[];
  /** By placement: the index of its role. */
  private readonly roleOf: Int32Array;
  private readonly byPlacement: Float64Array;
  /** What is still to be added to each placement of a role. */
  private readonly byRole: Float64Array;
  /** The placements that at least one ship of the fleet rules out, and at least two. */
  private readonly once: Int32Array;
  private readonly twice: Int32Array;
  /** Only the words of the kinds that are waiting matter. */
  private readonly firstWord: number;
  private readonly endWord: number;
  /** The words of one kind that the other ships leave open. */
  private readonly open: Int32Array;

  constructor({ placements, waiting }: Puzzle, { undetected, byNeed }: Roles) {
    this.placements = placements;
    this.bits = PlacementBits.of(placements);
    this.firstWord = waiting.findIndex(Boolean) * this.bits.wordsPerKind;
    this.endWord = (waiting.findLastIndex(Boolean) + 1) * this.bits.wordsPerKind;
    this.roles = [...new Set([...undetected, ...byNeed.flat()])].filter(({ kind }) => waiting[kind] > 0);
    this.sets = this.roles.map((role) => this.bits.setOf(role.placements));
    this.roleOf = new Int32Array(placements.count);
    this.roles.forEach((role, index) => {
      for (let each = 0; each < role.placements.length; each++) this.roleOf[role.placements[each]] = index;
    });
    this.byPlacement = new Float64Array(placements.count);
    this.byRole = new Float64Array(this.roles.length);
    this.once = new Int32Array(this.bits.words);
    this.twice = new Int32Array(this.bits.words);
    this.open = new Int32Array(this.bits.wordsPerKind);
  }

  /** By cell: the weight of the fleets that have a ship there. */
  byCell({ count, weights, fleets, stride, ships }: Draw): Float64Array {
    for (let index = 0; index < count; index++)
      if (weights[index] > 0) this.addFleet(fleets, index * stride, index * stride + ships, weights[index]);
    const byCell = new Float64Array(this.placements.cells);
    for (let index = 0; index < this.roles.length; index++) this.moveRole(index, byCell);
    return byCell;
  }

  private moveRole(index: number, byCell: Float64Array): void {
    const { byPlacement, byRole } = this;
    const members = this.roles[index].placements;
    for (let each = 0; each < members.length; each++) {
      this.placements.addOver(members[each], byCell, byPlacement[members[each]] + byRole[index]);
      byPlacement[members[each]] = 0;
    }
    byRole[index] = 0;
  }

  private addFleet(fleets: Int32Array, start: number, end: number, weight: number): void {
    const { once, twice, firstWord, endWord } = this;
    for (let word = firstWord; word < endWord; word++) once[word] = twice[word] = 0;
    for (let ship = start; ship < end; ship++) {
      const clashes = this.bits.clashesOf(fleets[ship]);
      for (let word = firstWord; word < endWord; word++) {
        const clash = clashes[word];
        twice[word] |= once[word] & clash;
        once[word] |= clash;
      }
    }
    for (let ship = start; ship < end; ship++) this.spread(fleets[ship], weight);
  }

  private spread(placement: number, weight: number): void {
    const { once, twice, open, bits, byPlacement } = this;
    const index = this.roleOf[placement];
    const { kind, placements } = this.roles[index];
    if (placements.length === 1) {
      byPlacement[placement] += weight;
      return;
    }
    const set = this.sets[index];
    const clashes = bits.clashesOf(placement);
    const first = kind * open.length;
    let count = 0;
    for (let word = 0, at = first; word < open.length; word++, at++) {
      open[word] = set[at] & ~(twice[at] | (once[at] & ~clashes[at]));
      count += countBits(open[word]);
    }
    // Where most are open, it is quicker to add to the whole role and take back from the closed ones.
    const mostAreOpen = 2 * count > placements.length;
    const part = (mostAreOpen ? -weight : weight) / count;
    if (mostAreOpen) this.byRole[index] -= part;
    for (let word = 0; word < open.length; word++) {
      const base = bits.placementAt(kind, 32 * word);
      for (let rest = mostAreOpen ? set[first + word] ^ open[word] : open[word]; rest !== 0; rest &= rest - 1)
        byPlacement[base + lowestBit(rest)] += part;
    }
    this.work += 2 * count + 4 * open.length;
  }
}
