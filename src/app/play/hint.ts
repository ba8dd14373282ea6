import { answersTo, type GameEvent, type Player, type SquareName } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import type { GameState } from "../../game/state.ts";
import { sentence } from "../../game/text.ts";
import { type Odds, type OddsFinder, oddsFrom } from "../../odds/odds.ts";
import { bestInWords } from "../words/odds-words.ts";

export interface Hint {
  readonly odds?: Odds;
  readonly advice: string;
}

export async function hintFor(
  { state, events }: { state: GameState; events: readonly GameEvent[] },
  you: Player,
  aimed: readonly SquareName[],
  findOdds?: OddsFinder,
): Promise<Hint> {
  const odds = await (findOdds ?? oddsFrom)(state.rules, answersTo(events, you));
  if (odds instanceof Refusal) return { advice: sentence(odds.message) };
  return {
    odds,
    advice: bestInWords(odds, state.sides[you].radar, [...(state.turn?.unanswered ?? []), ...aimed]),
  };
}
