import type { Tinypool } from "tinypool";
import { clamp } from "../core/numbers.ts";
import { Refusal } from "../core/refusal.ts";
import type { Plan } from "./schedule.ts";
import type { Batch, BatchResult } from "./worker.ts";

/** Batches grow until one takes about this long: long enough to be worth the hand-over, short enough to show progress. */
const BATCH_MS = 250;
const LARGEST_BATCH = 100;

/** V8 lets garbage pile up in proportion to its limit, which by default makes a long run look like a leak. */
const HEAP = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 16 };

export type Report = (result: BatchResult) => Promise<void>;

/** The workers that play a run's games. The first failure in any of them stops them all. */
export class Pool {
  private readonly stopFlag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

  private constructor(
    private readonly plan: Plan,
    private readonly workers: readonly Tinypool[],
  ) {}

  static async open(plan: Plan, jobs: number): Promise<Pool> {
    const { Tinypool } = await import("tinypool");
    // One thread each, since a shared queue could not tell every worker to start its agents.
    const options = {
      filename: new URL("arena-worker.cjs", import.meta.url).href,
      minThreads: 1,
      maxThreads: 1,
      name: "playBatch",
      teardown: "teardown",
      resourceLimits: HEAP,
    };
    return new Pool(
      plan,
      Array.from({ length: jobs }, () => new Tinypool(options)),
    );
  }

  get stopped(): boolean {
    return Atomics.load(this.stopFlag, 0) === 1;
  }

  /** Games that are under way are dropped. */
  stop(): void {
    Atomics.store(this.stopFlag, 0, 1);
  }

  /** Starts these agents in every worker. */
  start(places: readonly number[]): Promise<void> {
    return this.onEveryWorker((worker) => this.runBatch(worker, { start: places, games: [] }));
  }

  /** Reports each batch as it ends. Each worker has only one in hand, so that memory does not grow with the run. */
  play(games: Iterator<number>, report: Report): Promise<void> {
    return this.onEveryWorker(async (worker) => {
      for (let size = 1; !this.stopped; ) {
        const batch = take(games, size);
        if (batch.length === 0) return;
        const began = performance.now();
        await this.runBatch(worker, { start: [], games: batch }, report);
        size = clamp(performance.now() - began < BATCH_MS ? 2 * size : size >> 1, 1, LARGEST_BATCH);
      }
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.destroy()));
  }

  private async runBatch(
    worker: Tinypool,
    work: Pick<Batch, "start" | "games">,
    report?: Report,
  ): Promise<void> {
    const result: BatchResult = await worker.run({
      ...work,
      plan: this.plan,
      stop: this.stopFlag,
    } satisfies Batch);
    await report?.(result);
    if (result.refusal) throw new Refusal(result.refusal.code, result.refusal.message);
  }

  private async onEveryWorker(work: (worker: Tinypool) => Promise<void>): Promise<void> {
    const errors: unknown[] = [];
    const fail = (error: unknown): void => {
      errors.push(error);
      this.stop();
    };
    await Promise.all(this.workers.map((worker) => work(worker).catch(fail)));
    if (errors.length > 0) throw errors[0];
  }
}

function take(numbers: Iterator<number>, most: number): number[] {
  const taken: number[] = [];
  while (taken.length < most) {
    const { done, value } = numbers.next();
    if (done) break;
    taken.push(value);
  }
  return taken;
}
