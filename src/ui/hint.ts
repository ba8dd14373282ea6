import { answersTo, type Player } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { sentence } from "../core/text.ts";
import { type Odds, oddsFrom } from "../odds/odds.ts";
import type { Table } from "../play/table.ts";
import { bestInWords } from "./odds-words.ts";

export interface Hint {
  readonly odds?: Odds;
  readonly advice: string;
}

export function hintFor({ state, events }: Table, you: Player): Hint {
  const odds = oddsFrom(state.rules, answersTo(events, you));
  if (odds instanceof Refusal) return { advice: sentence(odds.message) };
  return { odds, advice: bestInWords(odds, state.sides[you].radar, state.turn?.unanswered) };
}
