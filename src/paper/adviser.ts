import { allSquares, formatSquare } from "../game/board/square.ts";
import type { Answer, Rules, SquareName } from "../game/events.ts";
import { type Odds, type OddsFinder, QUICK } from "../odds/odds.ts";
import type { Salvo } from "./salvo.ts";

/** The odds and the best shots of each position of one game. Answers that no fleet could give are refused. */
export class Adviser {
  /** By the number of answers. */
  private readonly odds: Odds[] = [];
  /** By the number of answers too. Finer odds never change a ranking, because its shot may have been called already. */
  private readonly rankings: SquareName[][] = [];
  /** The latest request for thorough odds, which is not repeated. */
  private refining?: { readonly answers: readonly Answer[]; readonly odds: Promise<Odds> };

  constructor(
    private readonly rules: Rules,
    private readonly findOdds: OddsFinder,
  ) {}

  /** Quick odds, until `refine` has found better. */
  async oddsAfter(answers: readonly Answer[]): Promise<Odds> {
    this.odds[answers.length] ??= await this.findOdds(this.rules, answers, QUICK);
    return this.odds[answers.length];
  }

  /** Finds thorough odds. They are kept unless the game has moved on, which aborts the signal. */
  async refine(answers: readonly Answer[], signal: AbortSignal): Promise<Odds> {
    if (this.refining?.answers !== answers)
      this.refining = { answers, odds: this.findOdds(this.rules, answers) };
    const odds = await this.refining.odds;
    if (!signal.aborted) this.odds[answers.length] = odds;
    return odds;
  }

  /** What is left of a salvo, which was chosen whole before any of it was answered. */
  async shotsAfter(answers: readonly Answer[], { size, answered }: Salvo): Promise<SquareName[]> {
    const known = answers.slice(0, Math.max(0, answers.length - answered));
    const { odds } = await this.oddsAfter(known);
    this.rankings[known.length] ??= allSquares(this.rules)
      .sort((a, b) => odds[b.row][b.column] - odds[a.row][a.column])
      .map(formatSquare);
    const shot = new Set(answers.map(({ square }) => square));
    return this.rankings[known.length].filter((square) => !shot.has(square)).slice(0, size - answered);
  }

  /** After an undo, which leaves this many answers. */
  forgetBeyond(answers: number): void {
    this.odds.length = this.rankings.length = answers + 1;
  }
}
