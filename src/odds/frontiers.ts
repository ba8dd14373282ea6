/**
 * The distinct states of a sweep: its step, how many crossing ships it has used, and which steps ahead are taken.
 * A hash table in flat arrays, because a `Map` of this many keys would take most of the time.
 */
export class Frontiers {
  count = 0;
  readonly step: Int32Array;
  readonly crossings: Uint8Array;
  readonly bits: Int32Array;
  private readonly slots: Int32Array;

  constructor(
    readonly words: number,
    readonly capacity: number,
  ) {
    this.step = new Int32Array(capacity);
    this.crossings = new Uint8Array(capacity);
    this.bits = new Int32Array(capacity * words);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * capacity)));
  }

  /** The number of the frontier that follows when `taken`, which is changed, is moved on to its first untaken step. -1 when full. */
  after(from: number, crossings: number, taken: Int32Array): number {
    const { words, slots, bits } = this;
    let step = from;
    while (taken[0] & 1) {
      const shift = taken[0] === -1 ? 31 : 31 - Math.clz32(~taken[0] & (taken[0] + 1));
      for (let word = 0; word < words; word++)
        taken[word] = (taken[word] >>> shift) | (word + 1 < words ? taken[word + 1] << (32 - shift) : 0);
      step += shift;
    }
    let hash = Math.imul(step * 128 + crossings, 0x9e3779b1);
    for (let word = 0; word < words; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ taken[word], 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 15)) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const found = slots[slot] - 1;
      if (found < 0) return this.add(slot, step, crossings, taken);
      let same = this.step[found] === step && this.crossings[found] === crossings;
      for (let word = 0; same && word < words; word++) same = bits[found * words + word] === taken[word];
      if (same) return found;
    }
  }

  private add(slot: number, step: number, crossings: number, taken: Int32Array): number {
    if (this.count === this.capacity) return -1;
    this.step[this.count] = step;
    this.crossings[this.count] = crossings;
    for (let word = 0; word < this.words; word++) this.bits[this.count * this.words + word] = taken[word];
    this.slots[slot] = this.count + 1;
    return this.count++;
  }
}
