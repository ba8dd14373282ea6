import type { Puzzle } from "./puzzle.ts";

/** Free placements of one kind that meet the same needs. A ship can move among them and no answer changes. */
export interface Role {
  readonly kind: number;
  /** The needs that they meet, a bit for each. */
  readonly meets: bigint;
  readonly placements: number[];
}

export interface Roles {
  /** By kind: the role that meets no need. */
  readonly undetected: readonly Role[];
  /** By need: the roles that meet it. Needs that one ship could meet together are numbered close together. */
  readonly byNeed: readonly (readonly Role[])[];
  /** The needs that only one ship can meet, as they are single squares. */
  readonly exclusive: bigint;
}

export function rolesIn(puzzle: Puzzle): Roles {
  const { placements, needs } = puzzle;
  const choices = needs.map((need) => puzzle.choicesFor(need));
  const order = linkedOrder(choices);
  const meetsOf = new Map<number, bigint>();
  let exclusive = 0n;
  for (const [place, need] of order.entries()) {
    const bit = 1n << BigInt(place);
    if (needs[need].length === 1) exclusive |= bit;
    for (const placement of choices[need]) meetsOf.set(placement, (meetsOf.get(placement) ?? 0n) | bit);
  }

  const known = placements.sizes.map(() => new Map<bigint, Role>());
  const roleOf = new Map<number, Role>();
  for (const [placement, meets] of meetsOf) {
    const kind = placements.kind[placement];
    const role = known[kind].get(meets) ?? { kind, meets, placements: [] };
    known[kind].set(meets, role);
    role.placements.push(placement);
    roleOf.set(placement, role);
  }
  const undetected = placements.sizes.map((_, kind): Role => ({ kind, meets: 0n, placements: [] }));
  for (const placement of puzzle.untouched)
    if (!meetsOf.has(placement)) undetected[placements.kind[placement]].placements.push(placement);
  const byNeed = order.map((need) => [
    ...new Set(choices[need].map((placement) => roleOf.get(placement) as Role)),
  ]);
  return { undetected, byNeed, exclusive };
}

/** Next is always the need with the largest share of its choices among those of earlier needs; then, the fewest choices. */
function linkedOrder(choices: readonly (readonly number[])[]): number[] {
  const needsOf = new Map<number, number[]>();
  for (const [need, placements] of choices.entries())
    for (const placement of placements) needsOf.set(placement, [...(needsOf.get(placement) ?? []), need]);
  const shared = choices.map(() => 0);
  const pull = (need: number): number => (shared[need] + 0.01) / (choices[need].length || 0.01);
  const left = new Set(choices.keys());
  const order: number[] = [];
  while (left.size > 0) {
    const next = [...left].reduce((best, need) => (pull(need) > pull(best) ? need : best));
    left.delete(next);
    order.push(next);
    for (const placement of choices[next]) {
      for (const need of needsOf.get(placement) ?? []) shared[need]++;
      needsOf.delete(placement);
    }
  }
  return order;
}
