import { answersTo, type SquareName } from "../../game/events.ts";
import type { Odds, OddsFinder } from "../../odds/odds.ts";
import type { PlayerSeat } from "../../referee/player-seat.ts";
import { bestInWords } from "../words/odds-words.ts";

export interface Hint {
  readonly odds: Odds;
  readonly advice: string;
}

/** The advice leaves out the squares that are in this turn's salvo already. */
export async function hintFor(
  { state, events, you }: PlayerSeat,
  chosen: readonly SquareName[],
  findOdds: OddsFinder,
): Promise<Hint> {
  const odds = await findOdds(state.rules, answersTo(events, you));
  return {
    odds,
    advice: bestInWords(odds, state.sides[you].radar, [...(state.turn?.unanswered ?? []), ...chosen]),
  };
}
