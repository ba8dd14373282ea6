import { randomFrom } from "../game/random-source.ts";

const words = new Int32Array(256);
let used = words.length;

/** The system's secure randomness, which no one can work out from what it has given. */
export const secureRandom = randomFrom({
  next() {
    if (used === words.length) {
      crypto.getRandomValues(words);
      used = 0;
    }
    return words[used++];
  },
});
