import { Worker } from "node:worker_threads";
import type { ThoroughOdds } from "../ui/paper/adviser.ts";

/** Thorough odds take a second or two, for which no key should wait. */
export class OddsThread {
  private worker?: Worker;

  readonly thorough: ThoroughOdds = (rules, answers) =>
    new Promise((resolve) => {
      this.stop();
      this.worker = new Worker(new URL("odds-worker.cjs", import.meta.url), {
        workerData: { rules, answers },
      });
      // Without the thread, the quick odds stay up, and they state their own margin.
      this.worker.on("message", resolve).on("error", () => {});
    });

  stop(): void {
    void this.worker?.terminate();
  }
}
