import { Worker } from "node:worker_threads";
import { Refusal } from "../../game/refusal.ts";
import { type Effort, type Odds, type OddsFinder, oddsFrom, THOROUGH } from "../../odds/odds.ts";

/** A refusal loses its class on the way between threads. */
export type OddsReply = { readonly odds: Odds } | Pick<Refusal, "code" | "message">;

/** One for each effort, so that quick odds find a warm thread while thorough ones are given up. */
const threads = new Map<Effort, Worker>();

/** Odds take up to several seconds, for which no key should wait. */
export const oddsOnThread: OddsFinder = (rules, answers, effort = THOROUGH) =>
  new Promise((resolve) => {
    if (threads.get(effort)?.listenerCount("message")) stop(effort);
    const thread = threads.get(effort) ?? new Worker(new URL("odds-worker.cjs", import.meta.url));
    threads.set(effort, thread);
    thread
      .removeAllListeners("error")
      .once("message", (reply: OddsReply) =>
        resolve("odds" in reply ? reply.odds : new Refusal(reply.code, reply.message)),
      )
      // Where no thread can be had, a wait is better than no odds.
      .once("error", () => resolve(oddsFrom(rules, answers, effort)))
      .postMessage([rules, answers, effort]);
  });

/** Until then they keep the process alive, as a script that waits for its hint needs. */
export function stopOddsThreads(): void {
  for (const effort of threads.keys()) stop(effort);
}

function stop(effort: Effort): void {
  void threads.get(effort)?.terminate();
  threads.delete(effort);
}
