/** The thread that `OddsThread` starts. */
import { parentPort, workerData } from "node:worker_threads";
import type { Answer, Rules } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { oddsFrom } from "../odds/odds.ts";

const { rules, answers } = workerData as { rules: Rules; answers: Answer[] };
const odds = oddsFrom(rules, answers);
if (!(odds instanceof Refusal)) parentPort?.postMessage(odds);
