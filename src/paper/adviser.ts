import { allSquares, formatSquare } from "../game/board/square.ts";
import type { Answer, Rules, SquareName } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { type Odds, type OddsFinder, oddsToShow, QUICK } from "../odds/odds.ts";
import type { Salvo } from "./salvo.ts";

/** The odds and the best shots of each position of one game, worked out when they are first wanted. */
export class Adviser {
  /** By the number of answers. */
  private readonly odds: (Odds | Refusal)[] = [];
  /** Likewise. Advice that has been shown stays, whatever finer odds say: the shot may have been called already. */
  private readonly rankings: SquareName[][] = [];

  constructor(private readonly rules: Rules) {}

  oddsAfter(answers: readonly Answer[]): Odds | Refusal {
    this.odds[answers.length] ??= oddsToShow(this.rules, answers, QUICK);
    return this.odds[answers.length];
  }

  /** Has the odds that the advice needs found elsewhere, so that asking for it takes no time. */
  async prepare(answers: readonly Answer[], salvo: Salvo, find: OddsFinder): Promise<void> {
    for (const count of this.lacking(answers, salvo))
      this.odds[count] ??= await find(this.rules, answers.slice(0, count), QUICK);
  }

  /** The positions, by their number of answers, whose odds the advice needs and does not have. */
  lacking({ length }: readonly Answer[], { answered }: Salvo): number[] {
    return [length, Math.max(0, length - answered)].filter((count) => !this.odds[count]);
  }

  refine(answers: number, odds: Odds): void {
    this.odds[answers] = odds;
  }

  /** What is left of a salvo, which was chosen whole before any of it was answered. */
  shotsAfter(answers: readonly Answer[], { size, answered }: Salvo): SquareName[] {
    const known = answers.slice(0, Math.max(0, answers.length - answered));
    this.rankings[known.length] ??= this.rank(known);
    const shot = new Set(answers.map(({ square }) => square));
    return this.rankings[known.length].filter((square) => !shot.has(square)).slice(0, size - answered);
  }

  /** After an undoing, which leaves this many answers. */
  forgetBeyond(answers: number): void {
    this.odds.length = this.rankings.length = answers + 1;
  }

  private rank(answers: readonly Answer[]): SquareName[] {
    const odds = this.oddsAfter(answers);
    if (odds instanceof Refusal) return [];
    return allSquares(this.rules)
      .sort((a, b) => odds.odds[b.row][b.column] - odds.odds[a.row][a.column])
      .map(formatSquare);
  }
}
