import type { Grade } from "../coach/grades.ts";
import { clamp } from "../game/numbers.ts";
import { Refusal } from "../game/refusal.ts";
import { nodeThread } from "../platform/node/thread.ts";
import type { Thread } from "../platform/thread.ts";
import { type GameQueue, restartsPerPairing } from "./playing-order.ts";
import type { Plan } from "./schedule.ts";
import type { Batch, BatchResult, GameResult, GradingTask } from "./worker.ts";

type ArenaThread = Thread<typeof import("./worker.ts")>;

/** Batches grow until one takes about this long: long enough to be worth the hand-over, short enough to show progress. */
const BATCH_MS = 250;
const LARGEST_BATCH = 100;

/** V8 lets garbage pile up in proportion to its limit, which by default makes a long run look like a leak. */
const HEAP = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 16 };

/** The workers that play a run's games. The first failure in any of them stops them all. */
export class Pool {
  private readonly stopFlag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private tried: readonly number[] = [];

  private constructor(private readonly workers: readonly ArenaThread[]) {}

  static async open(jobs: number): Promise<Pool> {
    const pool = new Pool(Array.from({ length: jobs }, () => nodeThread("arena", { resourceLimits: HEAP })));
    await Promise.all(pool.workers.map((worker) => worker.start()));
    return pool;
  }

  get stopped(): boolean {
    return Atomics.load(this.stopFlag, 0) === 1;
  }

  /** Games that are under way are dropped. */
  stop(): void {
    Atomics.store(this.stopFlag, 0, 1);
  }

  /** Starts these agents: in every worker if they are to be kept, and otherwise once. Returns why any did not. */
  async start(plan: Plan, places: readonly number[]): Promise<Map<number, string>> {
    this.tried = places;
    const problems = new Map<number, string>();
    const shared = places.values();
    await this.onEveryWorker(async (worker) => {
      for (const place of restartsPerPairing(plan) ? shared : places) {
        const result = await this.runBatch(worker, { plan, start: [place], games: [] });
        for (const [failed, problem] of result.problems) problems.set(failed, problem);
      }
    });
    return problems;
  }

  /** Reports each batch as it ends. Each worker has one batch at a time, so that memory does not grow with the run. */
  play(
    plan: Plan,
    nextGames: GameQueue,
    report: (games: readonly GameResult[]) => Promise<void>,
  ): Promise<void> {
    return this.onEveryWorker(async (worker, job) => {
      for (let size = 1; !this.stopped; ) {
        const batch = nextGames(job, size);
        if (batch.length === 0) return;
        const began = performance.now();
        const { games, refusal } = await this.runBatch(worker, { plan, start: [], games: batch });
        await report(games);
        if (refusal) throw new Refusal(refusal.code, refusal.message);
        size = clamp(
          performance.now() - began < BATCH_MS ? 2 * batch.length : batch.length >> 1,
          1,
          LARGEST_BATCH,
        );
      }
    });
  }

  /** The grades of each task, in their order. */
  async grade(tasks: readonly GradingTask[], onGraded: () => Promise<void>): Promise<Grade[][]> {
    const grades: Grade[][] = [];
    const shared = tasks.entries();
    await this.onEveryWorker(async (worker) => {
      for (const [at, task] of shared) {
        grades[at] = await worker.run((work) => work.gradeGame(task));
        await onGraded();
      }
    });
    return grades;
  }

  async close(): Promise<void> {
    const endBots = (worker: ArenaThread): Promise<void> => worker.run((work) => work.teardown());
    await Promise.all(this.workers.map((worker) => endBots(worker).finally(() => worker.stop())));
  }

  private runBatch(
    worker: ArenaThread,
    batch: Pick<Batch, "plan" | "start" | "games">,
  ): Promise<BatchResult> {
    return worker.run((work) => work.playBatch({ ...batch, tried: this.tried, stop: this.stopFlag }));
  }

  private async onEveryWorker(work: (worker: ArenaThread, job: number) => Promise<void>): Promise<void> {
    const errors: unknown[] = [];
    const fail = (error: unknown): void => {
      errors.push(error);
      this.stop();
    };
    await Promise.all(this.workers.map((worker, job) => work(worker, job).catch(fail)));
    if (errors.length > 0) throw errors[0];
  }
}
