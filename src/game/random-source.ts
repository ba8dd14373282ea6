import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface RandomSource {
  /** A whole number from 0 up to, but not including, the limit. */
  below(limit: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

/** Built on any source of random 32-bit words. */
export function randomFrom(source: { next(): number }): RandomSource {
  const generator = source as Parameters<typeof uniformInt>[0];
  return {
    below: (limit) => uniformInt(generator, 0, limit - 1),
    fraction: () => (source.next() >>> 0) / 2 ** 32,
  };
}

/** A random source that depends only on its key: a seed and a purpose, as in `randomFor(seed, "p2", "shot", 17)`. */
export function randomFor(...key: readonly (number | string)[]): RandomSource {
  // Hashed, because the generator's first draws from neighbouring seeds are close to each other.
  const text = key.join("/");
  return randomFrom(xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(text, lane))));
}

function hash(text: string, lane: number): number {
  let state = Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < text.length + 2; index++) {
    state = Math.imul(state ^ (text.charCodeAt(index) || 0), 0x85ebca6b);
    state ^= state >>> 15;
  }
  return state;
}

/** A seed that no one can guess, when the source is secure. */
export function drawSeed(random: RandomSource): number {
  return random.below(2 ** 26) * 2 ** 26 + random.below(2 ** 26);
}

export function pick<Item>(items: readonly Item[], random: RandomSource): Item {
  return items[random.below(items.length)];
}
