import type { Odds, oddsFrom } from "../odds/odds.ts";

/** `oddsFrom` on another thread. A new request may end the one before, which then never resolves. */
export type FindOdds = (...asked: Parameters<typeof oddsFrom>) => Promise<Odds>;
