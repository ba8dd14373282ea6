/** Glicko-2 ratings, as a fold of the club's logs. Each game is a rating period of its own. */
import glicko2 from "glicko2-lite";
import { enemyOf, type GameEvent } from "../game/events.ts";

export interface MemberRating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  readonly games: number;
  readonly wins: number;
  /** The `order` of the last result that went into it. */
  readonly last: string;
}

export interface RatedResult {
  /** The members' ids. */
  readonly winner: string;
  readonly loser: string;
  /** Results count in the order of this text: by the time of the win, and then by the game's id. */
  readonly order: string;
}

const NEWCOMER: MemberRating = {
  rating: 1500,
  deviation: 350,
  volatility: 0.06,
  games: 0,
  wins: 0,
  last: "",
};

/** The result of a log, if it is of a rated game that is won. Only its first and last events are read. */
export function ratedResultOf(events: readonly GameEvent[]): RatedResult | undefined {
  const [start, win] = [events[0], events.at(-1)];
  if (start?.type !== "game.started" || !start.club?.rated || win?.type !== "game.won") return undefined;
  const [winner, loser] = [start.club[win.player], start.club[enemyOf(win.player)]];
  return winner && loser ? { winner, loser, order: `${win.at} ${start.club.game}` } : undefined;
}

/** The ratings after these results, by member's id. */
export function ratingsAfter(
  results: readonly RatedResult[],
  before: ReadonlyMap<string, MemberRating> = new Map(),
): Map<string, MemberRating> {
  const ratings = new Map(before);
  for (const { winner, loser, order } of results.toSorted((a, b) => (a.order < b.order ? -1 : 1))) {
    const [won, lost] = [ratings.get(winner) ?? NEWCOMER, ratings.get(loser) ?? NEWCOMER];
    ratings.set(winner, afterGame(won, lost, 1, order)).set(loser, afterGame(lost, won, 0, order));
  }
  return ratings;
}

function afterGame(own: MemberRating, enemy: MemberRating, score: 0 | 1, last: string): MemberRating {
  const game: [number, number, number] = [enemy.rating, enemy.deviation, score];
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, [game]);
  return { rating, deviation: rd, volatility: vol, games: own.games + 1, wins: own.wins + score, last };
}
