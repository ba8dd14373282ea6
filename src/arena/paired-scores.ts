import { Tally } from "./statistics.ts";

/** Solo scores, compared round by round: everyone in a round shoots at the same fleet. */
export class PairedScores {
  /** Scores by round and agent, kept only until the round's last one has come. */
  private readonly openRounds = new Map<number, Map<number, number>>();
  private readonly tallies = new Map<string, Tally>();

  constructor(private readonly scoresInRound: (round: number) => number) {}

  add(round: number, agent: number, score: number): void {
    const scores = this.openRounds.get(round) ?? new Map<number, number>();
    for (const [other, itsScore] of scores) {
      if (agent < other) this.differences(agent, other).add(score - itsScore);
      else this.differences(other, agent).add(itsScore - score);
    }
    scores.set(agent, score);
    if (scores.size < this.scoresInRound(round)) this.openRounds.set(round, scores);
    else this.openRounds.delete(round);
  }

  /** The earlier agent's score less the later one's, in each round that both have played. */
  differences(earlier: number, later: number): Tally {
    const key = `${earlier}/${later}`;
    const tally = this.tallies.get(key) ?? new Tally();
    this.tallies.set(key, tally);
    return tally;
  }
}
