import type { Rules } from "../../game/events.ts";
import { sum } from "../../game/numbers.ts";
import { isSolo } from "../../game/turns.ts";
import { isUnnamedBot, lookalikeKey, markReservedName, titleOf } from "../entrants/names.ts";
import { type EntrantOutcome, worstOf } from "../outcome.ts";
import { type Pairing, type Plan, pairsOf } from "../schedule.ts";
import { type Attack, luckiestOf, type TooLucky, tooLucky } from "./luck.ts";
import { ratingMeans, ratingsOf } from "./ratings.ts";
import {
  type Interval,
  MeanPerShot,
  notBelowZero,
  PairedScores,
  shareInterval,
  Tally,
} from "./statistics.ts";
import { Differences } from "./verdict.ts";

const PERCENTILES = [0, 5, 25, 50, 75, 95, 100];

/** What a forfeited solo game counts as: worse than the slowest finish, so that giving up never pays. */
export function forfeitScore({ rows, columns }: Rules): number {
  return rows * columns + 1;
}

/** One agent's line of the table, as `--json` prints it. */
export interface Standing {
  readonly name: string;
  /** What stands for it in the names of its logs. */
  readonly label: string;
  readonly games: number;
  readonly wins: number;
  readonly winRate: Interval;
  /** Only for duels. */
  readonly rating: Interval | null;
  /** Over the games in which it sank the fleet. */
  readonly shots: Interval & {
    readonly percentiles: Readonly<Record<string, number>>;
    readonly histogram: Readonly<Record<string, number>>;
  };
  /** Under `solo`: the shots over all its games, with `forfeitScore` for a forfeit. */
  readonly score: Interval | null;
  /** Only with `--regret`: the best square's chance of a hit less the chosen square's, as a mean over its shots. */
  readonly regret?: Interval;
  readonly msPerMove: number;
  readonly forfeits: Readonly<Record<string, number>>;
  readonly tooLucky: TooLucky | null;
  readonly worst: readonly EntrantOutcome[];
}

/** Two agents side by side: by their wins against each other, or under `solo` by their scores on the same fleets. */
export interface Comparison {
  readonly agents: readonly [string, string];
  readonly games: number;
  readonly wins?: readonly [number, number];
  /** The first's share of the wins, or its mean score less the second's. */
  readonly measure: Interval;
  /** The chance that equal agents would be this far apart. */
  readonly p: number;
  /** Null when the difference is too small to mean anything. */
  readonly better: string | null;
  /** How many of these games each agent forfeited. */
  readonly forfeits: readonly [number, number];
  /** Whether the games that no one forfeited fail to show the same agent as the better. */
  readonly restsOnForfeits: boolean;
  /** While neither is better: about how many more games would tell, if the lead so far is real. */
  readonly moreGames: number | null;
}

/** One agent's running totals. */
class AgentTotals {
  /** The name that it played under in its first game. */
  declared?: Pick<EntrantOutcome, "game" | "seat">;
  games = 0;
  moves = 0;
  ms = 0;
  worst: EntrantOutcome[] = [];
  attacks = 0;
  luckiest: Attack[] = [];
  readonly shots = new Tally();
  readonly scores = new Tally();
  readonly regret = new MeanPerShot();
  readonly forfeits = new Map<string, number>();
  /** By the opponent's place in the plan. */
  readonly wins = new Map<number | undefined, number>();
}

/** The running totals of two agents that are compared. */
class PairTotals {
  readonly all: Differences;
  readonly playedOut: Differences;
  readonly forfeits: [number, number] = [0, 0];

  constructor(kind: "wins" | "shots", sequential: boolean) {
    this.all = new Differences(kind, sequential);
    this.playedOut = new Differences(kind);
  }

  add(difference: number, firstForfeited: boolean, secondForfeited: boolean): void {
    this.all.add(difference);
    if (firstForfeited) this.forfeits[0]++;
    if (secondForfeited) this.forfeits[1]++;
    if (!firstForfeited && !secondForfeited) this.playedOut.add(difference);
  }
}

/**
 * The table, as a fold of outcomes. Its size hardly grows with their number, and their order matters only to a
 * sequential test.
 */
export class Standings {
  private readonly agentTotals: AgentTotals[];
  /** Of the pairs that are compared: by the earlier place, and then the later. */
  private readonly pairs: PairTotals[][];
  /** Only under `solo`. */
  private readonly paired?: PairedScores;

  constructor(private readonly plan: Plan) {
    this.agentTotals = plan.entrants.map(() => new AgentTotals());
    if (isSolo(plan.rules)) this.paired = new PairedScores(plan.entrants.length);
    this.pairs = plan.entrants.map(() => []);
    for (const [one, other] of pairsOf(plan))
      this.pairs[one][other] = new PairTotals(this.paired ? "shots" : "wins", plan.untilSure);
  }

  add({ attack, ...outcome }: EntrantOutcome): void {
    const { agent, against, game, seat } = outcome;
    const totals = this.agentTotals[agent];
    // A bot that never started has no name but the default.
    if (seat.name !== "bot" && !(totals.declared && totals.declared.game < game))
      totals.declared = { game, seat };
    totals.games++;
    totals.moves += outcome.shots;
    totals.ms += outcome.ms;
    totals.worst = worstOf([...totals.worst, outcome]);
    if (attack) {
      totals.attacks++;
      totals.luckiest = luckiestOf([...totals.luckiest, attack]);
    }
    if (outcome.regret !== undefined && outcome.shots > 0) totals.regret.add(outcome.regret, outcome.shots);
    if (outcome.sankFleet) totals.shots.add(outcome.shots);
    if (outcome.won) count(totals.wins, against);
    if (outcome.forfeit) count(totals.forfeits, outcome.forfeit);
    if (against !== undefined)
      this.pairs[agent][against]?.add(
        outcome.won ? 1 : -1,
        !!outcome.forfeit,
        outcome.won && !outcome.sankFleet,
      );
    if (!this.paired) return;
    const forfeit = forfeitScore(this.plan.rules);
    const score = outcome.sankFleet ? outcome.shots : forfeit;
    totals.scores.add(score);
    for (const [other, itsScore] of this.paired.add(outcome.round, agent, score).entries()) {
      if (itsScore === 0) continue;
      this.pairs[agent][other]?.add(score - itsScore, score === forfeit, itsScore === forfeit);
      this.pairs[other][agent]?.add(itsScore - score, itsScore === forfeit, score === forfeit);
    }
  }

  /** Whether the sequential test has decided every comparison that the pairing's games bear on. */
  isSureOf([one, other]: Pairing): boolean {
    return (other === undefined ? [...this.agentTotals.keys()] : [other]).every(
      (each) => (this.pairs[one][each] ?? this.pairs[each][one])?.all.isSure ?? true,
    );
  }

  /** Best first. It runs the test for too much luck, which is slow. */
  get table(): Standing[] {
    return this.ranked(ratingsOf(this.wins), ({ luckiest, attacks }) =>
      tooLucky(this.plan.rules, luckiest, attacks),
    );
  }

  /** The same, but quick: without luck, or intervals for the ratings. */
  get tableSoFar(): Standing[] {
    const ratings = ratingMeans(this.wins).map((mean) => ({ mean, low: Number.NaN, high: Number.NaN }));
    return this.ranked(ratings, () => null);
  }

  get comparisons(): Comparison[] {
    const { names, wins: allWins } = this;
    return pairsOf(this.plan)
      .filter((pair) => pair.every((place) => this.takesPart(place)))
      .map(([one, other]) => {
        const agents = [names[one], names[other]] as const;
        const { all, playedOut, forfeits } = this.pairs[one][other];
        const { tally, verdict } = all;
        const wins = [allWins[one][other], allWins[other][one]] as const;
        const measured = this.paired
          ? { measure: tally.interval }
          : { wins, measure: shareInterval(wins[0], tally.size) };
        // More wins are better, and fewer shots.
        const better = verdict.sign === 0 ? null : agents[verdict.sign === (this.paired ? -1 : 1) ? 0 : 1];
        const restsOnForfeits =
          better !== null && sum(forfeits) > 0 && playedOut.verdict.sign !== verdict.sign;
        const { p, moreGames } = verdict;
        return { agents, games: tally.size, ...measured, p, better, forfeits, restsOnForfeits, moreGames };
      });
  }

  /** An entrant that cannot start is in the table only if it has earlier games. */
  private takesPart(place: number): boolean {
    return this.agentTotals[place].games > 0 || this.plan.entrants[place].problem === undefined;
  }

  private get wins(): number[][] {
    return this.agentTotals.map(({ wins }) => this.agentTotals.map((_, other) => wins.get(other) ?? 0));
  }

  private ranked(ratings: readonly Interval[], luckOf: (totals: AgentTotals) => TooLucky | null): Standing[] {
    const { names } = this;
    const standings = this.agentTotals.map((totals, place): Standing => {
      const { games, moves, ms, worst, shots, scores, forfeits } = totals;
      const wins = sum(totals.wins.values());
      const percentiles = Object.fromEntries(PERCENTILES.map((rank) => [rank, shots.percentile(rank / 100)]));
      return {
        name: names[place],
        label: this.plan.entrants[place].label,
        games,
        wins,
        winRate: shareInterval(wins, games),
        rating: this.paired ? null : ratings[place],
        shots: { ...notBelowZero(shots.interval), percentiles, histogram: Object.fromEntries(shots.counts) },
        score: this.paired ? notBelowZero(scores.interval) : null,
        ...(this.plan.regret && { regret: notBelowZero(totals.regret.interval) }),
        msPerMove: ms / moves,
        forfeits: Object.fromEntries([...forfeits].sort()),
        tooLucky: luckOf(totals),
        worst,
      };
    });
    return standings.filter((_, place) => this.takesPart(place)).sort(byRank);
  }

  /** Agents that declare one name are told apart by their commands, or else by their places. */
  private get names(): string[] {
    const { entrants } = this.plan;
    const given = entrants.flatMap(({ name }) => name ?? []);
    const own = entrants.map((entrant, place) => {
      const seat = this.agentTotals[place].declared?.seat;
      if (entrant.name || !seat || !lookalikeKey(seat.name)) return titleOf(entrant);
      return seat.agent === "bot" ? markReservedName(seat.name, given) : seat.name;
    });
    const isOnly = (among: readonly string[], place: number): boolean =>
      among.every((name, other) => other === place || lookalikeKey(name) !== lookalikeKey(among[place]));
    const titles = entrants.map(titleOf);
    let names = own.map((name, place) => {
      if (isOnly(own, place) || !isOnly(titles, place)) return name;
      // A report does not know the command, only the label that was made from it.
      return isUnnamedBot(titles[place]) ? `${name} (${titles[place]})` : titles[place];
    });
    const isClear = (place: number): boolean => !!entrants[place].name || isOnly(names, place);
    while (![...names.keys()].every(isClear))
      names = names.map((name, place) => (isClear(place) ? name : `${name} #${place + 1}`));
    return names;
  }
}

/** From 1. Entrants with equal figures share a place. */
export function placeIn(
  table: readonly Standing[],
  standing: Standing,
): { place: number; isShared: boolean } {
  const level = table.filter((other) => byRank(other, standing) === 0);
  return { place: table.indexOf(level[0]) + 1, isShared: level.length > 1 };
}

/** Forfeits count before shots to win, since a loser who gives up could spoil the winner's mean. */
function byRank(a: Standing, b: Standing): number {
  // Lower is better, and a figure that cannot be had is worst.
  const figures = ({ score, rating, forfeits, shots }: Standing): number[] =>
    [score?.mean ?? -(rating as Interval).mean, sum(Object.values(forfeits)), shots.mean].map((figure) =>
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
