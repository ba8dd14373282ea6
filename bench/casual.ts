import { huntShot } from "../src/agents/hunt.ts";
import { blindShot } from "../src/agents/random.ts";
import type { View } from "../src/agents/strategy.ts";
import type { RandomSource } from "../src/core/random-source.ts";
import type { Square } from "../src/core/square.ts";

/** A stand-in for a casual player: `hunt`, but one shot in three goes anywhere. */
export function casualShot(view: View, random: RandomSource): Square {
  return (random.below(3) === 0 ? blindShot : huntShot)(view, random);
}
