import { resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { Refusal } from "../../src/game/refusal.ts";
import { oddsFrom } from "../../src/odds/odds.ts";
import { nodeThread } from "../../src/platform/node/thread.ts";
import { serve, Thread } from "../../src/platform/thread.ts";
import { smallRules } from "../support/rules.ts";

const WORK = {
  double: (number) => 2 * number,
  forever: () => new Promise(() => {}),
  refuse() {
    throw new Refusal("usage", "no");
  },
};

/** A thread whose workers are only the far ends of channels. */
function pretendThread() {
  const crashes = [];
  const thread = new Thread((onError) => {
    const { port1, port2 } = new MessageChannel();
    serve(WORK, port2);
    crashes.push(onError);
    return { endpoint: port1, terminate: () => port1.close() };
  });
  onTestFinished(() => thread.stop());
  return { thread, crashes };
}

test("the built thread gives the thorough odds, and refuses what no fleet could give", async () => {
  const thread = new Thread(() => {
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(resolve("dist/odds-worker.cjs"), { workerData: port2, transferList: [port2] });
    return { endpoint: port1, terminate: () => worker.terminate() };
  });
  onTestFinished(() => thread.stop());
  const ask = (answers) => thread.run((work) => work.oddsFrom(smallRules(), answers));
  const answers = [{ square: "A1", result: "hit" }];
  expect(await ask(answers)).toEqual(oddsFrom(smallRules(), answers));
  const walledIn = ["A2", "B1"].map((square) => ({ square, result: "miss" }));
  await expect(ask([...answers, ...walledIn])).rejects.toMatchObject({ code: "impossible" });
});

test("a refusal that is thrown in a worker arrives as one", async () => {
  const refused = pretendThread().thread.run((work) => work.refuse());
  await expect(refused).rejects.toBeInstanceOf(Refusal);
  await expect(refused).rejects.toMatchObject({ code: "usage", message: "no" });
});

test("clearing keeps an idle worker, and replaces a busy one", async () => {
  const { thread, crashes } = pretendThread();
  await thread.run((work) => work.double(1));
  void thread.clear().run((work) => work.forever());
  expect(crashes).toHaveLength(1);
  expect(await thread.clear().run((work) => work.double(2))).toBe(4);
  expect(crashes).toHaveLength(2);
});

test("a crash fails the job under way, and the next job gets a new worker", async () => {
  const { thread, crashes } = pretendThread();
  await thread.start();
  const job = thread.run((work) => work.forever());
  crashes[0](new Error("out of memory"));
  await expect(job).rejects.toThrow("out of memory");
  expect(await thread.run((work) => work.double(2))).toBe(4);
});

// Beside the source there is no bundle to start.
test("where no worker starts, the work is done locally, or fails if it cannot be", async () => {
  expect(await nodeThread("odds", { localWork: WORK }).run((work) => work.double(2))).toBe(4);
  await expect(nodeThread("odds").run((work) => work.double(2))).rejects.toThrow("odds-worker.cjs");
});
