/** Solo scores by round, in which everyone shoots at the same fleet. Two bytes a game. */
export class PairedScores {
  /** By agent, with 0 for a round that it has not played. */
  private readonly scores: Uint16Array[];

  constructor(agents: number) {
    this.scores = Array.from({ length: agents }, () => new Uint16Array(0));
  }

  /** Returns everyone's score in that round so far. */
  add(round: number, agent: number, score: number): number[] {
    if (round >= this.scores[agent].length) {
      const longer = new Uint16Array(Math.ceil(1.5 * (round + 1)));
      longer.set(this.scores[agent]);
      this.scores[agent] = longer;
    }
    this.scores[agent][round] = score;
    return this.scores.map((own) => own[round] ?? 0);
  }
}
