/**
 * Counts the ways to finish a partial fleet as if ships could overlap anywhere but on a hit. That is cheap, and yet
 * knows which hits one ship can explain together, and which sizes the later hits will need: it steers the sampler.
 */
import type { Puzzle } from "./puzzle.ts";
import type { Role, Roles } from "./roles.ts";

/** A set of needs that have been met. */
export interface NeedsStage {
  /** The roles that meet the first unmet need, each with the stage that follows. None, once all needs are met. */
  readonly options: readonly { readonly role: Role; readonly next: number }[];
  /** By the index of the ships used: the ways to finish, relative to those if no need were left. */
  ways: Float64Array;
}

export interface Lookahead {
  /** NeedsStage 0 is the one with all needs met. */
  readonly stages: readonly NeedsStage[];
  readonly start: number;
  /** By kind: what one more ship adds to the index of the ships used. 0 for a kind that is not tracked. */
  readonly shifts: readonly number[];
  /** By kind: the placements for a ship that meets no need, and a little more, so that it can be divided by. */
  readonly room: readonly number[];
  /** By kind: how many ships are expected to meet no need. */
  readonly undetected: readonly number[];
}

/** What an option costs besides its sums, in the same units of work. */
const OVERHEAD = 20;
export const SPARE_ROOM = 0.5;

/** Undefined, if that would take more work than `effort`. */
export function lookAhead(
  { waiting, untouched, placements }: Puzzle,
  roles: Roles,
  effort: number,
): Lookahead | undefined {
  const { byNeed, exclusive } = roles;
  const stages: NeedsStage[] = [{ options: [], ways: new Float64Array() }];
  const known = new Map([[(1n << BigInt(byNeed.length)) - 1n, 0]]);
  let tried = 0;
  let kept = 0;
  /** -1 for a dead end. A stage is numbered after all that follow it. */
  const stageOf = (met: bigint, from: number): number => {
    const seen = known.get(met);
    if (seen !== undefined) return seen;
    let need = from;
    while ((met >> BigInt(need)) & 1n) need++;
    tried += byNeed[need].length;
    if (tried * OVERHEAD > effort) return -1;
    const taken = met & exclusive;
    const options = byNeed[need]
      .map((role) => ({ role, next: role.meets & taken ? -1 : stageOf(met | role.meets, need + 1) }))
      .filter(({ next }) => next >= 0);
    kept += options.length;
    const stage = options.length > 0 ? stages.push({ options, ways: stages[0].ways }) - 1 : -1;
    known.set(met, stage);
    return stage;
  };
  const start = stageOf(0n, 0);
  if (start < 0 || tried * OVERHEAD > effort) return undefined;

  const room = waiting.map(() => SPARE_ROOM);
  for (const placement of untouched) room[placements.kind[placement]]++;
  const most = waiting.map((ships) => Math.min(ships, byNeed.length));
  let length = 1;
  const shifts = most.map((ships) => {
    if (length * (ships + 1) * (kept + 1) > effort) return 0;
    length *= ships + 1;
    return length / (ships + 1);
  });

  // By kind and index: the worth of using a ship of that kind on a need, where it would otherwise be undetected.
  const worths = waiting.map((ships, kind) =>
    new Float64Array(length).map((_, index) => {
      if (shifts[kind] === 0) return (ships + 1) / 2 / room[kind];
      const used = Math.floor(index / shifts[kind]) % (most[kind] + 1);
      return used < most[kind] ? (ships - used) / room[kind] : 0;
    }),
  );
  stages[0].ways = new Float64Array(length).map((_, index) => {
    const hasNoRoom = (ships: number, kind: number): boolean =>
      room[kind] < 1 && shifts[kind] > 0 && Math.floor(index / shifts[kind]) % (most[kind] + 1) < ships;
    return waiting.some(hasNoRoom) ? 0 : 1;
  });
  const all = new Float64Array(length * stages.length);
  for (let stage = 1; stage < stages.length; stage++) {
    const ways = all.subarray(stage * length, (stage + 1) * length);
    for (const { role, next } of stages[stage].options) {
      const [onward, worth, shift] = [stages[next].ways, worths[role.kind], shifts[role.kind]];
      const placementCount = role.placements.length;
      for (let index = 0; index < length - shift; index++)
        ways[index] += placementCount * worth[index] * onward[index + shift];
    }
    stages[stage].ways = ways;
  }
  const used = usedByKind(stages, start, shifts, worths);
  return {
    stages,
    start,
    shifts,
    room,
    undetected: waiting.map((ships, kind) => Math.max(0, ships - used[kind])),
  };
}

/** How many ships of each kind are expected to meet needs, from the ways to reach each stage and the ways on. */
function usedByKind(
  stages: readonly NeedsStage[],
  start: number,
  shifts: readonly number[],
  worths: readonly Float64Array[],
): number[] {
  const { length } = stages[0].ways;
  const reach = new Float64Array(length * stages.length);
  const used = shifts.map(() => 0);
  reach[start * length] = 1;
  for (let stage = start; stage > 0; stage--) {
    for (const { role, next } of stages[stage].options) {
      const [onward, worth, shift] = [stages[next].ways, worths[role.kind], shifts[role.kind]];
      let through = 0;
      for (let index = 0; index < length - shift; index++) {
        const ways = reach[stage * length + index] * role.placements.length * worth[index];
        reach[next * length + index + shift] += ways;
        through += ways * onward[index + shift];
      }
      used[role.kind] += through;
    }
  }
  return used.map((ways) => ways / (stages[start].ways[0] || 1));
}
