import { sum } from "../core/numbers.ts";
import { type Outing, worstOf } from "./outcome.ts";
import type { Plan } from "./schedule.ts";
import { differenceInterval, type Interval, shareInterval, Tally } from "./statistics.ts";

const PERCENTILES = [0, 5, 25, 50, 75, 95, 100];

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
  readonly msPerMove: number;
  readonly forfeits: Readonly<Record<string, number>>;
  readonly worst: readonly Outing[];
}

/** Two agents side by side: by their wins against each other, or under `solo` by their mean shots. */
export interface Comparison {
  readonly agents: readonly [string, string];
  readonly wins?: readonly [number, number];
  /** The first's share of the wins, or its mean shots less the second's. */
  readonly measure: Interval;
  /** Null when the difference is too small to mean anything. */
  readonly better: string | null;
}

/** One agent's running totals. */
class Ledger {
  name?: string;
  games = 0;
  moves = 0;
  ms = 0;
  worst: Outing[] = [];
  readonly shots = new Tally();
  readonly forfeits = new Map<string, number>();
  /** By the opponent's place in the plan. */
  readonly wins = new Map<number | undefined, number>();
}

/** The table, as a fold of outings. Its size does not grow with their number, and their order does not matter. */
export class Standings {
  private readonly ledgers: Ledger[];

  constructor(private readonly plan: Plan) {
    this.ledgers = plan.agents.map(() => new Ledger());
  }

  add(outing: Outing): void {
    const ledger = this.ledgers[outing.agent];
    // A bot that never started has no name but the default.
    if (outing.name !== "bot") ledger.name ??= outing.name;
    ledger.games++;
    ledger.moves += outing.shots;
    ledger.ms += outing.ms;
    ledger.worst = worstOf([...ledger.worst, outing]);
    if (outing.sankFleet) ledger.shots.add(outing.shots);
    if (outing.won) count(ledger.wins, outing.against);
    if (outing.forfeit) count(ledger.forfeits, outing.forfeit);
  }

  /** Best first. */
  get table(): Standing[] {
    const standings = this.ledgers.map(
      ({ games, moves, ms, worst, shots, forfeits, wins: beaten }, place): Standing => {
        const wins = sum(beaten.values());
        const percentiles = Object.fromEntries(
          PERCENTILES.map((rank) => [rank, shots.percentile(rank / 100)]),
        );
        return {
          name: this.nameOf(place),
          games,
          wins,
          winRate: shareInterval(wins, games),
          shots: { ...shots.interval, percentiles, histogram: Object.fromEntries(shots.counts) },
          msPerMove: ms / moves,
          forfeits: Object.fromEntries([...forfeits].sort()),
          worst,
        };
      },
    );
    return standings.sort((a, b) => b.winRate.mean - a.winRate.mean || a.shots.mean - b.shots.mean);
  }

  get comparisons(): Comparison[] {
    const places = [...this.ledgers.keys()];
    return places.flatMap((one) => places.slice(one + 1).map((other) => this.compare(one, other)));
  }

  private compare(one: number, other: number): Comparison {
    const agents = [this.nameOf(one), this.nameOf(other)] as const;
    if (this.plan.rules.turns === "solo") {
      const measure = differenceInterval(
        this.ledgers[one].shots.interval,
        this.ledgers[other].shots.interval,
      );
      return { agents, measure, better: measure.high < 0 ? agents[0] : measure.low > 0 ? agents[1] : null };
    }
    const wins = [this.ledgers[one].wins.get(other) ?? 0, this.ledgers[other].wins.get(one) ?? 0] as const;
    const measure = shareInterval(wins[0], sum(wins));
    return {
      agents,
      wins,
      measure,
      better: measure.low > 0.5 ? agents[0] : measure.high < 0.5 ? agents[1] : null,
    };
  }

  /** Agents of one name are told apart by their commands, or else by their place on the command line. */
  private nameOf(place: number): string {
    const names = this.ledgers.map(({ name }, index) => name || this.plan.agents[index]);
    const { agents } = this.plan;
    const isOnly = (among: readonly string[]): boolean =>
      among.indexOf(among[place]) === among.lastIndexOf(among[place]);
    if (isOnly(names)) return names[place];
    return isOnly(agents) ? agents[place] : `${names[place]} #${place + 1}`;
  }
}

function count<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
