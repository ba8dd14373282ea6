/** An arena's results for a person at a terminal. */
import { join } from "node:path";
import {
  type Line,
  padded,
  type Span,
  STYLE,
  type Style,
  tabulated,
  widthOf,
  wrapped,
} from "../../app/words/line.ts";
import type { Comparison, Standing } from "../../arena/results/standings.ts";
import {
  barsOf,
  COLUMNS,
  type Column,
  columnsFor,
  crossTableKey,
  crossTableOf,
  forfeitNote,
  forfeitsInWords,
  forfeitWarnings,
  outcomeInWords,
  runInWords,
  scoreInWords,
  tooLuckyInWords,
  undecidedInWords,
  verdictInWords,
} from "../../arena/results/words.ts";
import type { Results } from "../../arena/run.ts";
import { clamp } from "../../game/numbers.ts";
import { shellPath } from "./shell-path.ts";

const BAR_WIDTH = 40;
const PROSE_WIDTH = 120;
/** A field of up to this many gets a sentence for each pair, and three worst games each. */
const SMALL_FIELD = 4;

/** `folder` has the worst games, if they were kept. Without a terminal's width, no table is cut down. */
export function reportLines(results: Results, width = Number.POSITIVE_INFINITY, folder?: string): Line[] {
  const { table, untilSure } = results;
  const warning = (text: string, style: Style): Line[] => wrapped(text, Math.min(width, PROSE_WIDTH), style);
  const sections: Line[][] = [
    [[`${runInWords(results)}${untilSure ? ", judged by a sequential test" : ""}. Intervals are 95%.`]],
    [...fittedTable(results, width), ...forfeitNote(results).map((note) => [note])],
    table.flatMap(({ name, tooLucky }) =>
      tooLucky ? warning(tooLuckyInWords(name, tooLucky), STYLE.bad) : [],
    ),
    table.length > 2 && !results.gauntlet ? crossTableLines(results, width) : [],
    table.length === 1 ? spreadLines(table[0]) : comparisonLines(results),
    forfeitWarnings(results).flatMap((text) => warning(text, STYLE.warning)),
    ...(folder ? worstSections(table, folder) : []),
    results.leftOut.length > 0
      ? warning(`Left out of play: ${results.leftOut.map(({ name }) => name).join(", ")}.`, STYLE.warning)
      : [],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines));
}

/** Where the whole is too wide, first the interval of the wins goes, since the rating has one, and then the speed. */
function fittedTable(results: Results, width: number): Line[] {
  const whole = columnsFor(results);
  const narrower = whole.map((column) => (column === COLUMNS.wins ? COLUMNS.bareWins : column));
  const choices = [whole, narrower, narrower.filter((column) => column !== COLUMNS.speed)].map((columns) =>
    tableLines(results.table, columns),
  );
  return (
    choices.find((lines) => lines.every((line) => widthOf(line) <= width)) ?? choices[choices.length - 1]
  );
}

export function tableLines(table: readonly Standing[], columns: readonly Column[]): Line[] {
  const heading = ["agent", ...columns.map(({ title }) => title)].map((title): Span => [title, STYLE.faint]);
  const rows = table.map((standing): Span[] => [
    [standing.name, standing.tooLucky ? STYLE.bad : STYLE.strong],
    ...columns.map((column): Span => {
      const isBad = column === COLUMNS.forfeits && forfeitsInWords(standing);
      return [column.cell(standing), isBad ? STYLE.bad : STYLE.plain];
    }),
  ]);
  return tabulated([heading, ...rows]);
}

/** Columns go by rank, and those that do not fit go into a further block. */
function crossTableLines(results: Results, width: number): Line[] {
  const meetings = crossTableOf(results);
  const digits = String(results.table.length).length;
  const names = results.table.map(
    ({ name }, rank): Line => [[`${String(rank + 1).padStart(digits)} `, STYLE.faint], name],
  );
  const nameWidth = Math.max(...names.map(widthOf)) + 1;
  const cellWidth = Math.max(
    digits,
    ...meetings.map((row) => Math.max(...row.map((cell) => cell?.text.length ?? 0))),
  );
  const cell = (text: string, mark = " "): string => ` ${text.padStart(cellWidth)}${mark}`;
  const blocks = Math.ceil(
    names.length / clamp(Math.floor((width - nameWidth) / (cellWidth + 2)), 4, names.length),
  );
  const across = Math.ceil(names.length / blocks);

  const lines: Line[] = [];
  for (let from = 0; from < names.length; from += across) {
    const ranks = [...names.keys()].slice(from, from + across);
    if (from > 0) lines.push([]);
    lines.push([" ".repeat(nameWidth), [ranks.map((rank) => cell(String(rank + 1))).join(""), STYLE.faint]]);
    for (const [row, name] of names.entries()) {
      const cells = ranks.map((column): Span => {
        const meeting = meetings[row][column];
        if (!meeting) return [cell(row === column ? "-" : "."), STYLE.faint];
        return meeting.verdict === "better" ? [cell(meeting.text, "*"), STYLE.good] : cell(meeting.text);
      });
      lines.push([...padded(name, nameWidth), ...cells]);
    }
  }
  return [...lines, [[crossTableKey(results.rules), STYLE.faint]]];
}

function comparisonLines({ table, comparisons, gauntlet }: Results): Line[] {
  if (gauntlet || table.length <= SMALL_FIELD) return comparisons.map(comparisonLine);
  return [[undecidedInWords(comparisons)]];
}

function comparisonLine(comparison: Comparison): Line {
  const { agents, games, better, restsOnForfeits } = comparison;
  const pair = `${agents[0]} v ${agents[1]}: `;
  if (games === 0) return [`${pair}no games to compare`];
  return [
    `${pair}${scoreInWords(comparison)}, `,
    [verdictInWords(comparison), better === null || restsOnForfeits ? STYLE.warning : STYLE.good],
  ];
}

/** Percentiles and a histogram of the shots. */
function spreadLines(standing: Standing): Line[] {
  const rows = barsOf(standing).map(({ label, count, share }): Span[] => [
    label,
    String(count),
    ["█".repeat(Math.ceil(BAR_WIDTH * share)), STYLE.accent],
  ]);
  const percentiles = Object.entries(standing.shots.percentiles).map(([rank, shots]) => `${rank}%: ${shots}`);
  return rows.length > 0 ? [[`Percentiles: ${percentiles.join(", ")}`], ...tabulated(rows)] : [];
}

function worstSections(table: readonly Standing[], folder: string): Line[][] {
  const played = table.filter(({ games }) => games > 0);
  const replay = (file: string, remark: string): Line => [
    `  battle replay ${shellPath(join(folder, file))}  # ${remark}`,
  ];
  if (played.length > SMALL_FIELD) {
    const lines = played.map(({ name, worst: [worst] }) =>
      replay(worst.file, `${name}: ${outcomeInWords(worst)}`),
    );
    return [[["The worst game of each:"], ...lines]];
  }
  return played.map(({ name, worst }) => [
    [`The worst games of ${name}:`],
    ...worst.map((outcome) => replay(outcome.file, outcomeInWords(outcome))),
  ]);
}
