import { Worker } from "node:worker_threads";
import { type Order, rerun } from "./trial.ts";

const HANG_SECONDS = 60;

export interface Watched extends Order {
  /** The number of the case in hand, in shared memory. */
  readonly current: Int32Array;
}

/** Runs a trial in a thread of its own, since an endless loop can only be noticed from outside. Resolves to whether it passed. */
export function watch(script: URL, order: Order): Promise<boolean> {
  const current = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(script, { workerData: { ...order, current } satisfies Watched });
  const fail = (what: string): void =>
    console.error(`FAULT: ${rerun(order.name, Atomics.load(current, 0))}\n  ${what}`);
  let [seen, seconds] = [-1, 0];
  const timer = setInterval(() => {
    const number = Atomics.load(current, 0);
    [seen, seconds] = [number, number === seen ? seconds + 1 : 0];
    if (seconds !== HANG_SECONDS) return;
    fail(`no result after ${HANG_SECONDS} s`);
    void worker.terminate();
  }, 1000);
  worker.on("error", (error) => fail(String(error)));
  return new Promise((resolve) =>
    worker.on("exit", (code) => {
      clearInterval(timer);
      resolve(code === 0);
    }),
  );
}
