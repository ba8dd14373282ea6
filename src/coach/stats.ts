/** One person's record and habits, folded from the summaries of games. */

import { type AgentKind, enemyOf, type Rules } from "../game/events.ts";
import { sum } from "../game/numbers.ts";
import { playingKey } from "../game/rules.ts";
import { isSolo } from "../game/turns.ts";
import { isOpponent } from "../players/roster.ts";
import { nameKey, PERSON } from "../referee/seating.ts";
import { givenName, inOrderOfPlay, isPlayedBy, type Person, type Played } from "./people.ts";
import { type Habit, placingHabit, shootingHabit } from "./predictability.ts";
import { REASONS, type Reason } from "./reasons.ts";
import type { GameSummary, SideSummary } from "./summary.ts";
import { type Trend, trendOf } from "./trend.ts";

export interface WinLoss {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
}

/** The kinds of game that are left out of the main stats, since they say little about a person's strength. */
export const APART = ["forks", "hinted", "paper", "training"] as const;
export type Apart = (typeof APART)[number];

/** Except for `apart`, `daily`, `unfinished` and `others`, these count the finished games that are not kept apart. */
export interface Stats extends WinLoss {
  readonly name: string | null;
  /** The most played first, as are the rules. */
  readonly byOpponent: readonly OpponentStats[];
  readonly byRules: readonly RulesStats[];
  readonly aim: Trend;
  /** The commonest first. */
  readonly mistakes: readonly MistakeStats[];
  readonly apart: Readonly<Record<Apart, WinLoss>>;
  /** The shots of each first attempt at a daily game that sank the fleet without a hint. */
  readonly daily: Trend;
  readonly unfinished: number;
  /** Who else has finished games here. */
  readonly others: readonly { readonly name: string; readonly games: number }[];
}

export interface OpponentStats extends WinLoss {
  readonly name: string;
  /** Null for solo games, in which no one shoots back. */
  readonly agent: AgentKind | null;
}

export interface RulesStats extends WinLoss {
  readonly rules: Rules;
  /** Of the games won by sinking the fleet. */
  readonly shotsToWin: Trend;
  readonly ships: Habit;
  readonly firstShots: Habit;
}

export interface MistakeStats {
  readonly reason: Reason;
  readonly shots: number;
  /** In 100 shots, so that long and short games compare. */
  readonly rate: Trend;
}

export function statsOf(games: readonly GameSummary[], person: Person = {}): Stats {
  const everyone = inOrderOfPlay(games);
  const own = everyone.filter((played) => isPlayedBy(played, person));
  const finished = own.filter(({ game }) => game.end);
  const counted = finished.filter((played) => !whyApart(played));
  const apart = APART.map((kind) => [
    kind,
    winLossOf(finished.filter((played) => whyApart(played) === kind)),
  ]);
  const others = everyone.filter((played) => played.game.end && !isPlayedBy(played, person));
  return {
    name: person.name ?? null,
    ...winLossOf(counted),
    byOpponent: grouped(counted, opponentKey).map((group) => ({
      ...opponentOf(group[group.length - 1]),
      ...winLossOf(group),
    })),
    byRules: grouped(counted, ({ game }) => playingKey(game.rules)).map(rulesStats),
    aim: trendOverShots(counted, (side) => side.aim),
    mistakes: mistakesIn(counted),
    apart: Object.fromEntries(apart),
    daily: trendOf(finished.filter(isScoredDaily).map(({ side }) => side.shots)),
    unfinished: own.filter(({ game, side }) => !game.end && side.shots > 0).length,
    others: grouped(others, (played) => nameKey(nameOf(played))).map((group) => ({
      name: nameOf(group[0]),
      games: group.length,
    })),
  };
}

/** Only a person's own hints count, not those of the other player at the same keyboard. */
function whyApart({ game, side }: Played): Apart | undefined {
  if (game.isOnPaper) return "paper";
  if (game.isFork) return "forks";
  if (game.daily) return "training";
  return side.hints > 0 ? "hinted" : undefined;
}

function isScoredDaily(played: Played): boolean {
  const { game, side } = played;
  return game.daily?.attempt === 1 && !game.isFork && side.hints === 0 && isWon(played);
}

function isWon({ game, side }: Played): boolean {
  return game.end?.player === side.player;
}

function winLossOf(played: readonly Played[]): WinLoss {
  const wins = played.filter(isWon).length;
  return { games: played.length, wins, losses: played.length - wins };
}

function nameOf({ game, side }: Played): string {
  return givenName(game.players[side.player]) ?? PERSON.name;
}

function opponentOf({ game, side }: Played): Pick<OpponentStats, "name" | "agent"> {
  const { name, agent } = game.players[enemyOf(side.player)];
  return isSolo(game.rules) ? { name: "solo", agent: null } : { name: name.trim() || agent, agent };
}

/** A built-in opponent is the same under any name. */
function opponentKey(played: Played): string {
  const { name, agent } = opponentOf(played);
  return agent && isOpponent(agent) ? agent : `${agent} ${nameKey(name)}`;
}

function rulesStats(played: readonly Played[]): RulesStats {
  const { rules } = played[played.length - 1].game;
  const sinkings = played.filter((each) => isWon(each) && each.game.end?.reason === "fleet-sunk");
  const sides = played.map(({ side }) => side);
  const fleets = sides.flatMap(({ fleet }) => (fleet ? [fleet] : []));
  const openings = sides.map(({ firstShots }) => firstShots).filter(({ length }) => length > 0);
  return {
    rules,
    ...winLossOf(played),
    shotsToWin: trendOf(sinkings.map(({ side }) => side.shots)),
    ships: placingHabit(fleets, rules),
    firstShots: shootingHabit(openings, rules),
  };
}

function mistakesIn(played: readonly Played[]): MistakeStats[] {
  return REASONS.map((reason) => ({
    reason,
    shots: sum(played.map(({ side }) => side.mistakes[reason] ?? 0)),
    rate: trendOverShots(played, (side) => (100 * (side.mistakes[reason] ?? 0)) / side.graded),
  }))
    .filter(({ shots }) => shots > 0)
    .sort((a, b) => b.shots - a.shots);
}

/** The trend of a figure that is a mean over a game's shots. Every shot counts equally, whatever its game's length. */
function trendOverShots(played: readonly Played[], figureOf: (side: SideSummary) => number | null): Trend {
  const sides = played.map(({ side }) => side).filter((side) => side.graded > 0 && figureOf(side) !== null);
  return trendOf(
    sides.map((side) => figureOf(side) as number),
    sides.map(({ graded }) => graded),
  );
}

/** The largest group first. */
function grouped(played: readonly Played[], keyOf: (played: Played) => string): Played[][] {
  const groups = new Map<string, Played[]>();
  for (const each of played) {
    const key = keyOf(each);
    if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}
