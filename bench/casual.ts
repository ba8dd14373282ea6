import type { Square } from "../src/game/board/square.ts";
import type { RandomSource } from "../src/game/random-source.ts";
import { huntShot } from "../src/players/hunt.ts";
import { blindShot, type View } from "../src/players/strategy.ts";

/** A stand-in for a casual player: `hunt`, but one shot in three goes anywhere. */
export function casualShot(view: View, random: RandomSource): Square {
  return (random.below(3) === 0 ? blindShot : huntShot)(view, random);
}
