/** The one way to work on another thread, in Node and in a browser. Each platform says only how to start a worker. */

import { type Endpoint, expose, type Remote, transferHandlers, wrap } from "comlink";
import { asRefusal, Refusal, type RefusalCode } from "../game/refusal.ts";

// A refusal would lose its class on the way between threads. `serve` returns it, and it is thrown on arrival.
transferHandlers.set("refusal", {
  canHandle: (value): value is Refusal => value instanceof Refusal,
  serialize: ({ code, message }: Refusal) => [{ code, message }, []],
  deserialize({ code, message }: { code: RefusalCode; message: string }): never {
    throw new Refusal(code, message);
  },
});

/** Called in the worker, to offer these functions to its `Thread`. */
export function serve(work: Record<string, (...values: never[]) => unknown>, endpoint: Endpoint): void {
  const served = Object.entries(work).map(([name, run]) => [
    name,
    (...values: never[]) => (async () => run(...values))().catch(asRefusal),
  ]);
  expose(Object.fromEntries(served), endpoint);
  endpoint.postMessage("ready");
}

export interface StartedWorker {
  readonly endpoint: Endpoint;
  terminate(): unknown;
}

/** The proxy is wrapped in an object, because a promise would call `then` on a bare proxy. */
interface Ready<Work> {
  readonly work: Work | Remote<Work>;
}

/** A worker that is started when it is first needed, and again after it was stopped or has crashed. */
export class Thread<Work> {
  private worker?: StartedWorker;
  private ready?: Promise<Ready<Work>>;
  /** The `reject` of each job that is running. */
  private readonly jobs = new Set<(error: unknown) => void>();

  /** If no worker can be started, `localWork` is done on the calling thread. */
  constructor(
    private readonly startWorker: (onError: (error: unknown) => void) => StartedWorker,
    private readonly localWork?: Work,
  ) {}

  /** Every call on `work` has to be awaited. */
  run<Result>(job: (work: Work | Remote<Work>) => Result | Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.jobs.add(reject);
      this.start()
        .then(({ work }) => job(work))
        .finally(() => this.jobs.delete(reject))
        .then(resolve, reject);
    });
  }

  start(): Promise<Ready<Work>> {
    this.ready ??= this.connect().catch((error) => {
      if (this.localWork) return { work: this.localWork };
      throw error;
    });
    return this.ready;
  }

  /** Gives up any jobs that are under way, which then never settle. An idle worker is kept. */
  clear(): this {
    if (this.jobs.size > 0) void this.stop();
    return this;
  }

  /** Ends the worker. Its jobs fail with the reason, or without one they never settle. */
  async stop(reason?: unknown): Promise<void> {
    const { worker } = this;
    if (reason) for (const fail of this.jobs) fail(reason);
    this.jobs.clear();
    [this.worker, this.ready] = [undefined, undefined];
    await worker?.terminate();
  }

  private connect(): Promise<Ready<Work>> {
    return new Promise((resolve, reject) => {
      let isReady = false;
      const worker = this.startWorker((error) => {
        if (worker !== this.worker) return;
        if (isReady) void this.stop(error);
        else reject(error);
      });
      const onReady = (): void => {
        worker.endpoint.removeEventListener("message", onReady);
        isReady = true;
        resolve({ work: wrap<Work>(worker.endpoint) });
      };
      worker.endpoint.addEventListener("message", onReady);
      this.worker = worker;
    });
  }
}
