import type { Rules } from "../core/events.ts";
import { sum } from "../core/numbers.ts";
import { isSolo } from "../core/turns.ts";
import { pValue } from "./exact-test.ts";
import { type Outcome, worstOf } from "./outcome.ts";
import { PairedScores } from "./paired-scores.ts";
import type { Plan } from "./schedule.ts";
import { gamesIn, type Shard } from "./shard.ts";
import { type Interval, shareInterval, Tally } from "./statistics.ts";

/** Equal agents are told apart at most this often. */
const SIGNIFICANCE = 0.05;
const PERCENTILES = [0, 5, 25, 50, 75, 95, 100];

/** What a forfeited solo game counts as: worse than the slowest finish, so that giving up never pays. */
export function forfeitScore({ rows, columns }: Rules): number {
  return rows * columns + 1;
}

/** One agent's line of the table, as `--json` prints it. */
export interface Standing {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly winRate: Interval;
  /** Over the games in which it sank the fleet. */
  readonly shots: Interval & {
    readonly percentiles: Readonly<Record<string, number>>;
    readonly histogram: Readonly<Record<string, number>>;
  };
  /** Under `solo`: the shots over all its games, with `forfeitScore` for a forfeit. */
  readonly score: Interval | null;
  readonly msPerMove: number;
  readonly forfeits: Readonly<Record<string, number>>;
  readonly worst: readonly Outcome[];
}

/** Two agents side by side: by their wins against each other, or under `solo` by their scores on the same fleets. */
export interface Comparison {
  readonly agents: readonly [string, string];
  readonly wins?: readonly [number, number];
  /** The first's share of the wins, or its mean score less the second's. */
  readonly measure: Interval;
  /** The chance that equal agents would be this far apart. */
  readonly p: number;
  /** Null when the difference is too small to mean anything. */
  readonly better: string | null;
}

/** One agent's running totals. */
class AgentTotals {
  name?: string;
  games = 0;
  moves = 0;
  ms = 0;
  worst: Outcome[] = [];
  readonly shots = new Tally();
  readonly scores = new Tally();
  readonly forfeits = new Map<string, number>();
  /** By the opponent's place in the plan. */
  readonly wins = new Map<number | undefined, number>();
}

/** The table, as a fold of outcomes. Its size does not grow with their number, and their order does not matter. */
export class Standings {
  private readonly agentTotals: AgentTotals[];
  /** Only under `solo`. */
  private readonly paired?: PairedScores;

  constructor(
    private readonly plan: Plan,
    shard: Shard = [1, 1],
  ) {
    this.agentTotals = plan.agents.map(() => new AgentTotals());
    const gamesBefore = (round: number): number => gamesIn(round * plan.agents.length, shard);
    if (isSolo(plan.rules))
      this.paired = new PairedScores((round) => gamesBefore(round + 1) - gamesBefore(round));
  }

  add(outcome: Outcome): void {
    const totals = this.agentTotals[outcome.agent];
    // A bot that never started has no name but the default.
    if (outcome.name !== "bot") totals.name ??= outcome.name;
    totals.games++;
    totals.moves += outcome.shots;
    totals.ms += outcome.ms;
    totals.worst = worstOf([...totals.worst, outcome]);
    if (outcome.sankFleet) totals.shots.add(outcome.shots);
    if (outcome.won) count(totals.wins, outcome.against);
    if (outcome.forfeit) count(totals.forfeits, outcome.forfeit);
    if (!this.paired) return;
    const score = outcome.sankFleet ? outcome.shots : forfeitScore(this.plan.rules);
    totals.scores.add(score);
    this.paired.add(outcome.round, outcome.agent, score);
  }

  /** Best first. */
  get table(): Standing[] {
    const standings = this.agentTotals.map(
      ({ games, moves, ms, worst, shots, scores, forfeits, wins: winsByOpponent }, place): Standing => {
        const wins = sum(winsByOpponent.values());
        const percentiles = Object.fromEntries(
          PERCENTILES.map((rank) => [rank, shots.percentile(rank / 100)]),
        );
        return {
          name: this.nameOf(place),
          games,
          wins,
          winRate: shareInterval(wins, games),
          shots: { ...shots.interval, percentiles, histogram: Object.fromEntries(shots.counts) },
          score: this.paired ? scores.interval : null,
          msPerMove: ms / moves,
          forfeits: Object.fromEntries([...forfeits].sort()),
          worst,
        };
      },
    );
    return standings.sort(byRank);
  }

  get comparisons(): Comparison[] {
    const places = [...this.agentTotals.keys()];
    return places.flatMap((one) => places.slice(one + 1).map((other) => this.compare(one, other)));
  }

  private compare(one: number, other: number): Comparison {
    const agents = [this.nameOf(one), this.nameOf(other)] as const;
    if (this.paired) {
      const differences = this.paired.differences(one, other);
      const measure = differences.interval;
      return { agents, measure, ...verdict(differences.counts, agents[measure.mean < 0 ? 0 : 1]) };
    }
    const wins = [
      this.agentTotals[one].wins.get(other) ?? 0,
      this.agentTotals[other].wins.get(one) ?? 0,
    ] as const;
    const differences = new Map<number, number>().set(1, wins[0]).set(-1, wins[1]);
    const measure = shareInterval(wins[0], sum(wins));
    return { agents, wins, measure, ...verdict(differences, agents[wins[0] > wins[1] ? 0 : 1]) };
  }

  /** Agents of one name are told apart by their commands, or else by their place on the command line. */
  private nameOf(place: number): string {
    const names = this.agentTotals.map(({ name }, index) => name || this.plan.agents[index]);
    const { agents } = this.plan;
    const isOnly = (among: readonly string[]): boolean =>
      among.indexOf(among[place]) === among.lastIndexOf(among[place]);
    if (isOnly(names)) return names[place];
    return isOnly(agents) ? agents[place] : `${names[place]} #${place + 1}`;
  }
}

function verdict(differences: ReadonlyMap<number, number>, leader: string): Pick<Comparison, "p" | "better"> {
  const p = pValue(differences);
  return { p, better: p <= SIGNIFICANCE ? leader : null };
}

/** Forfeits come before shots to win, which a loser could spoil for the winner by giving up. */
function byRank(a: Standing, b: Standing): number {
  // Lower is better, and a figure that cannot be had is worst.
  const figures = ({ score, winRate, forfeits, shots }: Standing): number[] =>
    [score?.mean ?? -winRate.mean, sum(Object.values(forfeits)), shots.mean].map((figure) =>
      Number.isNaN(figure) ? Number.MAX_VALUE : figure,
    );
  const others = figures(b);
  return (
    figures(a)
      .map((figure, index) => figure - others[index])
      .find(Boolean) ?? 0
  );
}

function count<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
