/** How well a fleet was hidden, measured by letting `density` sink it several times. */

import { randomFleet } from "../game/board/placement.ts";
import type { Rules, Ship } from "../game/events.ts";
import { randomFor } from "../game/random-source.ts";
import { differences, PRESETS } from "../game/rules.ts";
import { asSolo } from "../game/turns.ts";
import { densityShot } from "../players/density.ts";
import { featuresOf } from "./features.ts";
import { expectedShots, outlookOf } from "./outlook.ts";
import { shootAt } from "./solo.ts";
import { pooled } from "./trend.ts";

export interface FleetTrial {
  /** The mean shots that `density` needs for this fleet, and for a random one. */
  readonly lasts: number;
  readonly random: number;
  /** A smaller difference between the two may be chance. */
  readonly margin: number;
}

const RUNS = 12;
const LEAST_RUNS = 4;
/** Shots, each weighed by the board's squares and the fleet's ships. Enough for all the runs on every preset. */
const EFFORT = 1_500_000;
/** How far the model's mean for a preset may be off, in shots. */
const MODEL_ERROR = 1;

/** A step for each shot. Null where the board is too large to try a fleet often enough. */
export function* tryFleet(rules: Rules, ships: readonly Ship[]): Generator<undefined, FleetTrial | null> {
  const own = yield* meanShots(rules, () => ships);
  if (!own) return null;
  const isPreset = Object.values(PRESETS).some(
    (preset) => differences(asSolo(preset), asSolo(rules)).length === 0,
  );
  const random = isPreset
    ? { mean: expectedShots(outlookOf(featuresOf(rules, []))), error: MODEL_ERROR / 2 }
    : yield* meanShots(rules, (run) => randomFleet(rules, randomFor("trial fleet", run)));
  return random && { lasts: own.mean, random: random.mean, margin: 2 * Math.hypot(own.error, random.error) };
}

function* meanShots(
  rules: Rules,
  fleetFor: (run: number) => readonly Ship[],
): Generator<undefined, { mean: number; error: number } | null> {
  const lengths: number[] = [];
  let shotsLeft = EFFORT / (rules.rows * rules.columns * Math.max(5, rules.fleet.length));
  while (lengths.length < RUNS && shotsLeft > 0) {
    let shots = 0;
    for (const _ of shootAt(
      rules,
      fleetFor(lengths.length),
      densityShot,
      randomFor("trial", lengths.length),
    )) {
      // A run is cut short only when too few would fit, or long runs would be under-counted.
      if (++shots > shotsLeft && lengths.length < LEAST_RUNS) return null;
      yield;
    }
    shotsLeft -= shots;
    lengths.push(shots);
  }
  if (lengths.length < LEAST_RUNS) return null;
  const { mean, squares } = pooled(lengths);
  return { mean, error: Math.sqrt(squares / (lengths.length - 1) / lengths.length) };
}
