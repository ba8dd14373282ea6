/** An arena's results for programs and spreadsheets. A later release only adds fields, and columns at the end. */
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import type { Standing } from "../../arena/results/standings.ts";
import { crossTableOf, forfeitsInWords } from "../../arena/results/words.ts";
import type { Results } from "../../arena/run.ts";
import { sum } from "../../game/numbers.ts";
import { sanitize } from "../../game/text.ts";
import { isSolo } from "../../game/turns.ts";

/** `folder` has the worst games, if they were kept. */
export function resultsJson(
  { rules, games, planned, table, comparisons, leftOut }: Results,
  folder?: string,
): object {
  const agents = table.map((standing) => ({
    ...standing,
    worst: standing.worst.map(({ file, won, shots, forfeit }) => ({
      file: folder ? join(folder, file) : null,
      won,
      shots,
      forfeit: forfeit ?? null,
    })),
  }));
  return { rules, games, planned, agents, comparisons, leftOut };
}

function figure(value = Number.NaN): number | undefined {
  return Number.isFinite(value) ? Number(value.toFixed(4)) : undefined;
}

/**
 * A name that starts like a formula is kept as text. A cell of the cross table is one number, since a spreadsheet
 * would make a date of "6-4".
 */
export function resultsCsv(results: Results): string {
  const { table, rules } = results;
  const meetings = crossTableOf(results);
  const against = ({ name }: Standing): string =>
    `${isSolo(rules) ? "shots" : "wins"}_v_${sanitize(name).trim()}`;
  const rows = table.map((standing, rank) => ({
    ...ownCells(standing),
    ...(table.length > 1 &&
      Object.fromEntries(
        table.map((other, column) => [against(other), figure(meetings[rank][column]?.figure)]),
      )),
    ...(standing.regret && {
      regret: figure(standing.regret.mean),
      regret_low: figure(standing.regret.low),
      regret_high: figure(standing.regret.high),
    }),
  }));
  // As lists, since a dot in a key would be read as a path.
  const lists = [Object.keys(rows[0]), ...rows.map(Object.values)];
  // Excel reads UTF-8 only after a byte-order mark. Plain ASCII goes without one, which suits scripts better.
  return stringify(lists, { escape_formulas: true, bom: /\P{ASCII}/u.test(lists.join()) });
}

function ownCells(standing: Standing): Record<string, string | number | undefined> {
  const { winRate, shots, score, rating } = standing;
  return {
    name: sanitize(standing.name).trim(),
    games: standing.games,
    wins: standing.wins,
    win_rate: figure(winRate.mean),
    win_rate_low: figure(winRate.low),
    win_rate_high: figure(winRate.high),
    mean_shots: figure(shots.mean),
    mean_shots_low: figure(Math.max(0, shots.low)),
    mean_shots_high: figure(shots.high),
    ms_per_move: figure(standing.msPerMove),
    forfeits: sum(Object.values(standing.forfeits)),
    forfeit_causes: sanitize(forfeitsInWords(standing)),
    ...(score && {
      score: figure(score.mean),
      score_low: figure(Math.max(0, score.low)),
      score_high: figure(score.high),
    }),
    ...(rating && {
      rating: figure(rating.mean),
      rating_low: figure(rating.low),
      rating_high: figure(rating.high),
    }),
    too_lucky: standing.tooLucky ? "yes" : "no",
  };
}
