import type { OddsFinder } from "../../odds/odds.ts";
import { THOROUGH } from "../../odds/odds.ts";
import { oddsFrom } from "./odds-worker.ts";
import { nodeThread } from "./thread.ts";

/** Two, so that quick odds find a warm thread while thorough ones are given up. */
const quick = nodeThread("odds", { localWork: { oddsFrom } });
const thorough = nodeThread("odds", { localWork: { oddsFrom } });

/** Odds take up to several seconds, for which no key should wait. */
export const oddsOnThread: OddsFinder = (rules, answers, effort = THOROUGH) =>
  (effort === THOROUGH ? thorough : quick).clear().run((work) => work.oddsFrom(rules, answers, effort));

/** Until then they keep the process alive, as a script that waits for its hint needs. */
export function stopOddsThreads(): void {
  for (const thread of [quick, thorough]) void thread.stop();
}
