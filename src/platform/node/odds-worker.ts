/** The thread that `oddsOnThread` starts. */
import { parentPort } from "node:worker_threads";
import { Refusal } from "../../game/refusal.ts";
import { oddsFrom } from "../../odds/odds.ts";
import type { OddsReply } from "./odds-thread.ts";

parentPort?.on("message", (asked: Parameters<typeof oddsFrom>) => {
  const odds = oddsFrom(...asked);
  const reply: OddsReply = odds instanceof Refusal ? { code: odds.code, message: odds.message } : { odds };
  parentPort?.postMessage(reply);
});
