import { oddsFrom, QUICK } from "../../src/odds/odds.ts";

/** In the place of the thread, which only the built program has. Each thorough request waits for the test to answer it. */
export function heldOdds() {
  const requests = [];
  const findOdds = async (rules, answers, effort) =>
    effort === QUICK ? oddsFrom(rules, answers, effort) : new Promise((resolve) => requests.push(resolve));
  return { requests, findOdds };
}
