import { stringify } from "csv-stringify/sync";
import type { Outcome } from "../../arena/outcome.ts";
import { type Comparison, forfeitScore, type Standing } from "../../arena/standings.ts";
import { formatInterval, type Interval } from "../../arena/statistics.ts";
import type { Rules } from "../../core/events.ts";
import { sum } from "../../core/numbers.ts";
import { harmless, plural } from "../../core/text.ts";
import { type Line, type Span, STYLE, tabulated } from "../line.ts";

const BARS = 12;
const BAR_WIDTH = 40;

const share = (value: number): string => (100 * value).toFixed(1);
const shareInWords = ({ mean, low, high }: Interval): string =>
  Number.isNaN(mean) ? "-" : `${share(mean)}% (${share(low)} to ${share(high)})`;
const forfeitsInWords = ({ forfeits }: Standing): string =>
  Object.entries(forfeits)
    .map(([cause, count]) => `${count} ${cause}`)
    .join(", ");

export function tableLines(table: readonly Standing[], solo: boolean): Line[] {
  const heading = [
    "agent",
    "games",
    ...(solo ? [] : ["wins"]),
    solo ? "mean shots" : "shots to win",
    "ms/move",
    "forfeits",
  ];
  const rows = table.map((standing): Span[] => [
    [standing.name, STYLE.strong],
    String(standing.games),
    ...(solo ? [] : [shareInWords(standing.winRate)]),
    formatInterval(standing.score ?? standing.shots),
    Number.isNaN(standing.msPerMove) ? "-" : standing.msPerMove.toFixed(3),
    [forfeitsInWords(standing) || "none", forfeitsInWords(standing) ? STYLE.bad : STYLE.plain],
  ]);
  return tabulated([heading.map((title) => [title, STYLE.faint]), ...rows]);
}

/** Says what a solo table's mean shots include, when that matters. */
export function forfeitNote(table: readonly Standing[], rules: Rules): string[] {
  return table.some((standing) => standing.score && forfeitsInWords(standing))
    ? [`A forfeit counts as ${forfeitScore(rules)} shots, one more than the board has squares.`]
    : [];
}

export function comparisonLine({ agents, wins, measure, better }: Comparison): Line {
  if (Number.isNaN(measure.mean)) return [`${agents[0]} v ${agents[1]}: no games to compare`];
  const score = wins ? `${wins[0]} to ${wins[1]}` : `${formatInterval(measure)} shots apart`;
  return [
    `${agents[0]} v ${agents[1]}: ${score}, `,
    better === null
      ? ["too small a difference to mean anything", STYLE.warning]
      : [`${better} is better`, STYLE.good],
  ];
}

/** Percentiles and a histogram of the shots. */
export function spreadLines({ shots: { percentiles, histogram } }: Standing): Line[] {
  const [least, most] = [percentiles[0], percentiles[100]];
  if (Number.isNaN(least)) return [];
  const width = Math.ceil((most - least + 1) / BARS);
  const bars = new Array<number>(Math.ceil((most - least + 1) / width)).fill(0);
  for (const [shots, count] of Object.entries(histogram))
    bars[Math.floor((Number(shots) - least) / width)] += count;
  const rows = bars.map((count, index): Span[] => {
    const from = least + index * width;
    return [
      width > 1 ? `${from}-${from + width - 1}` : String(from),
      String(count),
      ["█".repeat(Math.ceil((BAR_WIDTH * count) / Math.max(...bars))), STYLE.accent],
    ];
  });
  return [
    [
      `Percentiles: ${Object.entries(percentiles)
        .map(([rank, shots]) => `${rank}%: ${shots}`)
        .join(", ")}`,
    ],
    ...tabulated(rows),
  ];
}

export function outcomeInWords({ forfeit, won, shots }: Outcome): string {
  return `${forfeit ? `forfeit (${forfeit})` : won ? "won" : "lost"} after ${plural(shots, "shot")}`;
}

/** A name that starts like a formula is kept as text. */
export function tableCsv(table: readonly Standing[]): string {
  const figure = (value: number): number | undefined =>
    Number.isFinite(value) ? Number(value.toFixed(4)) : undefined;
  const rows = table.map((standing) => ({
    name: harmless(standing.name).trim(),
    games: standing.games,
    wins: standing.wins,
    win_rate: figure(standing.winRate.mean),
    win_rate_low: figure(standing.winRate.low),
    win_rate_high: figure(standing.winRate.high),
    mean_shots: figure(standing.shots.mean),
    mean_shots_low: figure(Math.max(0, standing.shots.low)),
    mean_shots_high: figure(standing.shots.high),
    ms_per_move: figure(standing.msPerMove),
    forfeits: sum(Object.values(standing.forfeits)),
    forfeit_causes: forfeitsInWords(standing),
    ...(standing.score && {
      score: figure(standing.score.mean),
      score_low: figure(Math.max(0, standing.score.low)),
      score_high: figure(standing.score.high),
    }),
  }));
  return stringify(rows, { header: true, escape_formulas: true });
}
