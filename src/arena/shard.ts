/** Part K of N, counted from 1: every Nth game of a run, from the Kth. */
export type Shard = readonly [part: number, parts: number];

export function isInShard(index: number, [part, parts]: Shard): boolean {
  return index % parts === part - 1;
}

/** How many of a run's first `games` games fall to the shard. */
export function gamesIn(games: number, [part, parts]: Shard): number {
  return Math.ceil(Math.max(0, games - part + 1) / parts);
}

/** Whether a long enough run has a game in both. */
export function overlap(one: Shard, other: Shard): boolean {
  const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));
  return (one[0] - other[0]) % commonDivisor(one[1], other[1]) === 0;
}
