import { clamp } from "../core/numbers.ts";
import { Refusal } from "../core/refusal.ts";
import type { Outing } from "./outcome.ts";
import type { Schedule } from "./schedule.ts";
import type { Batch, BatchResult } from "./worker.ts";

/** Part K of N, counted from 1. */
export type Shard = readonly [part: number, parts: number];

/** Batches grow until one takes about this long: long enough to be worth the hand-over, short enough to show progress. */
const BATCH_MS = 250;
const LARGEST_BATCH = 100;

/** V8 lets garbage pile up in proportion to its limit, which by default makes a long run look like a leak. */
const HEAP = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 16 };

export function gamesIn({ length }: Schedule, [part, parts]: Shard): number {
  return Math.ceil(Math.max(0, length - part + 1) / parts);
}

/** Plays a shard of a schedule on a pool of workers, and reports each batch as it ends. */
export async function playAll(
  schedule: Schedule,
  shard: Shard,
  jobs: number,
  report: (outings: Outing[], games: number, reused: number) => Promise<void>,
): Promise<void> {
  const total = gamesIn(schedule, shard);
  const threads = clamp(total, 1, jobs);
  const filename = new URL("arena-worker.cjs", import.meta.url).href;
  // An ES module, which the CommonJS bundle cannot `require`.
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename,
    minThreads: threads,
    maxThreads: threads,
    name: "playBatch",
    teardown: "teardown",
    resourceLimits: HEAP,
  });
  let taken = 0;

  // One batch in hand for each worker, so that memory does not grow with the run.
  const keepBusy = async (): Promise<void> => {
    for (let size = 1; taken < total; ) {
      const games = Array.from(
        { length: Math.min(size, total - taken) },
        () => shard[0] - 1 + shard[1] * taken++,
      );
      const start = performance.now();
      const result: BatchResult = await pool.run({ plan: schedule.plan, games } satisfies Batch);
      if ("code" in result) throw new Refusal(result.code, result.message);
      size = clamp(performance.now() - start < BATCH_MS ? 2 * size : size >> 1, 1, LARGEST_BATCH);
      await report(result.outings, games.length, result.reused);
    }
  };
  await Promise.all(Array.from({ length: threads }, keepBusy));
  await pool.destroy();
}
