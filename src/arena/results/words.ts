/** An arena's results in words and cells: the one wording, for a terminal and for the site. */

import { hasOwnName, rulesTitle } from "../../app/words/rules-title.ts";
import type { Rules } from "../../game/events.ts";
import { plural } from "../../game/text.ts";
import { isSolo } from "../../game/turns.ts";
import type { Forfeit } from "../../players/agent.ts";
import type { EntrantOutcome } from "../outcome.ts";
import type { Results } from "../run.ts";
import type { TooLucky } from "./luck.ts";
import { type Comparison, forfeitScore, type Standing } from "./standings.ts";
import { formatInterval, formatNotBelowZero, type Interval } from "./statistics.ts";

const BARS = 12;

export interface Column {
  readonly title: string;
  cell(standing: Standing): string;
}

/** An interval that is not known is left out. */
function ranged({ mean, low, high }: Interval, figure: (value: number) => string, unit = ""): string {
  if (Number.isNaN(mean)) return "-";
  return `${figure(mean)}${unit}${Number.isNaN(low) ? "" : ` (${figure(low)} to ${figure(high)})`}`;
}

const inPercent = (share: number): string => (100 * share).toFixed(1);

export const COLUMNS = {
  rating: {
    title: "rating",
    cell: ({ rating }) => (rating ? ranged(rating, (points) => points.toFixed(0)) : "-"),
  },
  games: { title: "games", cell: ({ games }) => String(games) },
  wins: { title: "wins", cell: ({ winRate }) => ranged(winRate, inPercent, "%") },
  bareWins: { title: "wins", cell: ({ winRate }) => ranged({ ...winRate, low: Number.NaN }, inPercent, "%") },
  shots: { title: "shots to win", cell: ({ shots }) => formatNotBelowZero(shots) },
  score: { title: "mean shots", cell: ({ score, shots }) => formatNotBelowZero(score ?? shots) },
  regret: { title: "regret/shot", cell: ({ regret }) => (regret ? formatNotBelowZero(regret, 4) : "-") },
  speed: {
    title: "ms/move",
    cell: ({ msPerMove }) => (Number.isNaN(msPerMove) ? "-" : msPerMove.toFixed(3)),
  },
  forfeits: { title: "forfeits", cell: (standing) => forfeitsInWords(standing) || "none" },
} satisfies Record<string, Column>;

/** Those that follow the name. */
export function columnsFor({ rules, table }: Results): Column[] {
  const { rating, games, wins, shots, score, speed, forfeits } = COLUMNS;
  const regret = table.some((standing) => standing.regret) ? [COLUMNS.regret] : [];
  return [games, ...(isSolo(rules) ? [score] : [wins, rating, shots]), ...regret, speed, forfeits];
}

export function runInWords({ games, rules }: Pick<Results, "games" | "rules">): string {
  return `${plural(games, "game")} of ${rulesTitle(rules)}${isSolo(rules) && hasOwnName(rules) ? ", solo" : ""}`;
}

/** What one forfeit of each cause is called. */
const FORFEITS: Readonly<Record<string, string>> = {
  timeout: "timeout",
  exit: "early exit",
  malformed: "malformed message",
  illegal: "illegal move",
  flood: "output flood",
} satisfies Record<Forfeit["cause"], string>;

export function forfeitsInWords({ forfeits }: Standing): string {
  return Object.entries(forfeits)
    .map(([cause, count]) =>
      plural(count, Object.hasOwn(FORFEITS, cause) ? FORFEITS[cause] : `${cause} forfeit`),
    )
    .join(", ");
}

/** Says what a solo table's mean shots include, when that matters. */
export function forfeitNote({ table, rules }: Results): string[] {
  return table.some((standing) => standing.score && forfeitsInWords(standing))
    ? [`A forfeit counts as ${forfeitScore(rules)} shots, one more than the board has squares.`]
    : [];
}

export function outcomeInWords({ forfeit, won, shots }: EntrantOutcome): string {
  return `${forfeit ? `forfeit (${forfeit})` : won ? "won" : "lost"} after ${plural(shots, "shot")}`;
}

export function tooLuckyInWords(name: string, { files, hits, expectedHits }: TooLucky): string {
  const games = files.length > 1 ? `${files.length} luckiest games` : "luckiest game";
  return `${name} is too lucky to be honest: ${plural(hits, "hit")} in its ${games}, where the odds gave it ${expectedHits.toFixed(1)}. An honest bot is that lucky less than once in a million.`;
}

export function scoreInWords({ wins, measure }: Comparison): string {
  return wins ? `${wins[0]} to ${wins[1]}` : `${formatInterval(measure)} shots apart`;
}

export function verdictInWords(comparison: Comparison): string {
  const { agents, games, better, forfeits, restsOnForfeits, moreGames } = comparison;
  if (restsOnForfeits) {
    const worse = agents[0] === better ? 1 : 0;
    return `${better} is ahead, but that rests on forfeits: ${agents[worse]} forfeited ${forfeits[worse]} of ${plural(games, "game")}`;
  }
  if (better !== null) return `${better} is better`;
  const more = moreGames === null ? "" : `; about ${plural(moreGames, "more game")} may tell`;
  return `too small a difference to mean anything${more}`;
}

/** Names the entrants that are behind another only because of their forfeits. */
export function forfeitWarnings({ table, comparisons }: Results): string[] {
  return table.flatMap((standing) => {
    const { name, forfeits } = standing;
    const lost = comparisons.filter(
      ({ agents, better, restsOnForfeits }) => restsOnForfeits && agents.includes(name) && better !== name,
    );
    const verdicts =
      lost.length > 1 ? `${lost.length} verdicts against ${name} rest` : `A verdict against ${name} rests`;
    const advice = forfeits.timeout ? " A longer --timeout may change the result." : "";
    return lost.length > 0 ? `${verdicts} on its forfeits (${forfeitsInWords(standing)}).${advice}` : [];
  });
}

/** For a field too large for a sentence about each pair. */
export function undecidedInWords(comparisons: readonly Comparison[]): string {
  const met = comparisons.filter(({ games }) => games > 0);
  const open = met.filter(({ better }) => better === null);
  if (open.length === 0) return met.length > 0 ? "Every pair that has met is told apart." : "";
  const more = open.flatMap(({ moreGames }) => moreGames ?? []).sort((a, b) => a - b);
  const half = more.length > 1 ? "half of them" : "one";
  const advice =
    more.length > 0
      ? `; about ${plural(more[(more.length - 1) >> 1], "more game")} a pair may settle ${half}`
      : "";
  return `${open.length} of ${plural(met.length, "pair")} ${open.length > 1 ? "are" : "is"} too close to call${advice}.`;
}

/** One entrant's result against another. */
export interface Meeting {
  readonly comparison: Comparison;
  /** Its wins, or under `solo` its mean shots less the other's. */
  readonly figure: number;
  readonly text: string;
  /** Whether it is the better or the worse, where that is more than luck. */
  readonly verdict: "better" | "worse" | null;
}

/** By row and column, both in the order of the table. Nothing, where two have not met. */
export function crossTableOf({ table, comparisons }: Results): (Meeting | undefined)[][] {
  const rankOf = new Map(table.map(({ name }, rank) => [name, rank]));
  const meetings = table.map(() => table.map((): Meeting | undefined => undefined));
  for (const comparison of comparisons.filter(({ games }) => games > 0)) {
    const { agents, wins, measure, better } = comparison;
    for (const [side, name] of agents.entries()) {
      const figure = wins?.[side] ?? (side === 0 ? measure.mean : 0 - measure.mean);
      meetings[rankOf.get(name) as number][rankOf.get(agents[1 - side]) as number] = {
        comparison,
        figure,
        text: wins ? String(figure) : `${figure > 0 ? "+" : ""}${figure.toFixed(1)}`,
        verdict: better === null ? null : better === name ? "better" : "worse",
      };
    }
  }
  return meetings;
}

export function crossTableKey(rules: Rules): string {
  const cells = isSolo(rules)
    ? "The row's mean shots less the column's"
    : "The row's wins against the column";
  return `${cells}; * is a lead that is more than luck.`;
}

export interface Bar {
  readonly label: string;
  readonly count: number;
  /** Of the longest bar. */
  readonly share: number;
}

/** The shots that it needed to sink a fleet. */
export function barsOf({ shots: { percentiles, histogram } }: Standing): Bar[] {
  const [least, most] = [percentiles[0], percentiles[100]];
  if (Number.isNaN(least)) return [];
  const width = Math.ceil((most - least + 1) / BARS);
  const counts = new Array<number>(Math.ceil((most - least + 1) / width)).fill(0);
  for (const [shots, count] of Object.entries(histogram))
    counts[Math.floor((Number(shots) - least) / width)] += count;
  return counts.map((count, index) => {
    const from = least + index * width;
    const label = width > 1 ? `${from}-${from + width - 1}` : String(from);
    return { label, count, share: count / Math.max(...counts) };
  });
}
