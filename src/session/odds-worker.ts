/** The thread that `oddsOnThread` starts. */
import { parentPort, workerData } from "node:worker_threads";
import type { Answer, Rules } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { type Effort, oddsFrom } from "../odds/odds.ts";

const { rules, answers, effort } = workerData as { rules: Rules; answers: Answer[]; effort?: Effort };
const odds = oddsFrom(rules, answers, effort);
if (!(odds instanceof Refusal)) parentPort?.postMessage(odds);
