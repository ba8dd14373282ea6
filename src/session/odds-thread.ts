import { Worker } from "node:worker_threads";
import type { OddsFinder } from "../odds/odds.ts";

let worker: Worker | undefined;

/** Thorough odds take a second or two, for which no key should wait. */
export const oddsOnThread: OddsFinder = (rules, answers, effort) =>
  new Promise((resolve) => {
    void worker?.terminate();
    worker = new Worker(new URL("odds-worker.cjs", import.meta.url), {
      workerData: { rules, answers, effort },
    });
    // Without the thread, the quick odds stay up, and they state their own margin.
    worker.on("message", resolve).on("error", () => {});
    worker.unref();
  });
