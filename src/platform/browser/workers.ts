/** The page's end of its workers. */

import { proxy } from "comlink";
import type { Reviewer } from "../../app/review/reviewer.ts";
import type { Review } from "../../coach/review.ts";
import type { GameEvent } from "../../game/events.ts";
import { drawSeed } from "../../game/random-source.ts";
import { quote, Refusal } from "../../game/refusal.ts";
import { type OddsFinder, THOROUGH } from "../../odds/odds.ts";
import type { Agent } from "../../players/agent.ts";
import { builtIn } from "../../players/built-in.ts";
import { cheats, isOpponent, opponentSeat } from "../../players/roster.ts";
import { Thread } from "../thread.ts";
import { WORK } from "./work.ts";

/** The build wraps the whole script in this function, so that a page of one file can start workers from its own text. */
declare function battle(): void;

let scriptUrl: string | undefined;

/** Where no worker is allowed, the page does the work itself. */
function pageThread(): Thread<typeof WORK> {
  return new Thread((onError) => {
    scriptUrl ??= URL.createObjectURL(new Blob([`(${battle})()`], { type: "text/javascript" }));
    const worker = new Worker(scriptUrl);
    worker.addEventListener("error", onError);
    return { endpoint: worker, terminate: () => worker.terminate() };
  }, WORK);
}

/** For what takes milliseconds: an opponent's shot, or quick odds. Its jobs are never cancelled. */
export const quickThread = pageThread();
/** For stats and training. */
export const coachThread = pageThread();
const reviewThread = pageThread();
const oddsThread = pageThread();

export const findOdds: OddsFinder = (rules, answers, effort = THOROUGH) => {
  const thread = effort === THOROUGH ? oddsThread.clear() : quickThread;
  return thread.run((work) => work.oddsFrom(rules, answers, effort));
};

/** A replay is opened afresh at each change of address, and its review need not be. */
let latest: { log: string; review: Promise<Review>; onProgress: (share: number) => void } | undefined;

export const reviewer: Reviewer = (events, onProgress) => {
  const log = JSON.stringify(events);
  if (latest?.log !== log) {
    const tell = proxy((share: number) => latest?.onProgress(share));
    latest = { log, onProgress, review: reviewThread.run((work) => work.review(events, tell)) };
  }
  latest.onProgress = onProgress;
  return latest.review;
};

/** Without a worker it does nothing, because it would slow down the taps. A failure shows in the review itself. */
export function prepareReview(events: readonly GameEvent[]): void {
  latest = undefined;
  reviewThread.run((work) => work !== WORK && work.prepareReview(events)).catch(() => {});
}

/** Frees the processor for other work. */
export function dropReview(): void {
  latest = undefined;
  reviewThread.clear();
}

export function agentNamed(name: string): Agent {
  if (!isOpponent(name)) throw new Refusal("usage", `only a terminal can run the opponent ${quote(name)}`);
  const seat = opponentSeat(name);
  // A cheat has to look at the fleet, which is here. Like `random`, it needs no time to think.
  if (cheats(name) || name === "random") return Object.assign(builtIn(name), { seat });
  const agent = quickThread.run((work) => work.agent(name));
  return {
    seat,
    sit: (...seating) => void agent.then((remote) => remote.sit(...seating)),
    see: (event) => void agent.then((remote) => remote.see(event)),
    place: (random) => agent.then((remote) => remote.place(drawSeed(random))),
    aim: () => agent.then((remote) => remote.aim()),
  };
}
