/** Node's workers. `scripts/build.ts` makes a bundle for each, which serves what its module exports. */
import { MessageChannel, Worker, type WorkerOptions } from "node:worker_threads";
import type { Endpoint } from "comlink";
import { Thread } from "../thread.ts";

export const WORKER_MODULES = {
  arena: "src/arena/worker.ts",
  club: "src/club/slow-work.ts",
  odds: "src/platform/node/odds-worker.ts",
  review: "src/platform/node/review-worker.ts",
  summary: "src/platform/node/summary-worker.ts",
};

/** It keeps the process alive until it is stopped. */
export function nodeThread<Work>(
  name: keyof typeof WORKER_MODULES,
  { localWork, ...options }: WorkerOptions & { localWork?: Work } = {},
): Thread<Work> {
  return new Thread((onError) => {
    const { port1, port2 } = new MessageChannel();
    const file = new URL(`${name}-worker.cjs`, import.meta.url);
    const worker = new Worker(file, { ...options, workerData: port2, transferList: [port2] });
    worker.on("error", onError);
    return { endpoint: port1 as Endpoint, terminate: () => worker.terminate() };
  }, localWork);
}
