/** A roster's text: a table as a spreadsheet saves it, or a list of what a command line would take. */
import { CsvError, parse } from "csv-parse/sync";
import { Refusal } from "../../game/refusal.ts";
import { decode } from "../../log/decode.ts";

/** A line of a list, or a row of a table, in which any cell may be empty. */
export type RosterRow = { readonly line: number } & (
  | { readonly word: string }
  | Readonly<Record<Column, string>>
);

type Column = (typeof COLUMNS)[number];
interface Cells {
  readonly line: number;
  readonly cells: readonly string[];
}

/** In the order of a table without headings. */
const COLUMNS = ["name", "command", "folder"] as const;
/** Each column's headings, the likeliest first. */
const HEADINGS: Readonly<Record<Column, readonly RegExp[]>> = {
  name: [/^names?$/, /^(entrant|team|student|player|bot|full) ?name$/, /^(entrant|team|student|player)s?$/],
  command: [/^(commands?|cmd|command line|run command)$/, /^(agent|program|run|exec|executable|bot)$/],
  folder: [/^(work(ing)? ?)?(folders?|director(y|ies)|dir)$/, /^(cwd|path)$/],
};
const DELIMITERS = [",", ";", "\t"];
/** A comment, or the fence around a table that was copied from a message. */
const COMMENT = /^\s*(#(\s|$|\p{L})|```\w*\s*$)/u;

const MOST_BYTES = 2 ** 20;
const MOST_LINES = 5_000;
const LONGEST_LINE = 10_000;

export function parseRoster(bytes: Uint8Array, file: string): RosterRow[] {
  const refuse = (problem: string, line?: number): never => {
    throw new Refusal("usage", `${file}${line ? `:${line}` : ""}: ${problem}`);
  };
  if (bytes.length > MOST_BYTES)
    refuse("a roster has 1 MiB at most: keep only the names, commands and folders");
  const text = decode(bytes);
  if (text.includes("\0")) refuse("this is not text: save the roster as CSV");
  const lines = text
    .replaceAll("\u00a0", " ")
    .split(/\r\n?|\n/)
    .map((line) => (COMMENT.test(line) || /^"?sep=."?$/i.test(line) ? "" : line));
  // A spreadsheet may end with any number of empty rows.
  lines.length = lines.findLastIndex(isFilled) + 1;
  if (lines.length > MOST_LINES) refuse(`a roster has ${MOST_LINES} lines at most: split it`);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) refuse(`this line has over ${LONGEST_LINE} characters: give each entrant a line`, long + 1);
  const tables = DELIMITERS.map((delimiter) => cellsOf(lines, delimiter));

  for (const table of tables) {
    const at = table.rows.findIndex(({ cells }) => columnsUnder(cells));
    if (at < 0) continue;
    if (table.broken) refuse("a quote is never closed", table.broken);
    const [{ cells: headings }, ...rows] = table.rows.slice(at);
    const columns = columnsUnder(headings) as number[];
    return rows
      .filter(({ cells }) => cells.join() !== headings.join() && columns.some((column) => cells[column]))
      .map((row) => rowOf(row, columns, headings.length, refuse));
  }

  const delimiter = delimiterOf(lines.filter(isFilled));
  if (!delimiter) return listOf(lines);
  const { rows, broken } = tables[DELIMITERS.indexOf(delimiter)];
  if (broken) refuse("a quote is never closed", broken);
  return rows.map((row) => rowOf(row, [0, 1, 2], COLUMNS.length, refuse));
}

function isFilled(line: string): boolean {
  return /[^\s,;]/.test(line);
}

/** The delimiter of a table without headings. A list has none, though its commands may hold any. */
function delimiterOf(lines: readonly string[]): string | undefined {
  const [, first] = /^\s*(?!"?exec:)(?:(?:"[^"]*")+ *|[^",;\t=]*)([,;\t])/.exec(lines[0] ?? "") ?? [];
  if (!first) return undefined;
  // Between tabs or semicolons, a spreadsheet leaves "Lee, Ada" without quotes.
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, "_"));
  if (unquoted.every((line) => /^([^,]|, )*\t/.test(line))) return "\t";
  return unquoted.every((line) => /^([^,]|, )*;(?! )/.test(line)) ? ";" : first;
}

/** The rows that are not empty, and the line at which reading had to stop. */
function cellsOf(lines: readonly string[], delimiter: string): { rows: Cells[]; broken?: number } {
  const rows: Cells[] = [];
  let line = 1;
  try {
    // Spaces typed before a quoted cell would make its quotes a part of it.
    parse(lines.join("\n").replaceAll(new RegExp(`(^|${delimiter}) +"`, "gm"), '$1"'), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      on_record: (record: string[], context) => {
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean)) rows.push({ line, cells });
        line = context.lines + 1;
        return null;
      },
    });
    return { rows };
  } catch (error) {
    if (error instanceof CsvError) return { rows, broken: line };
    throw error;
  }
}

/** Where each column is, or -1, if these cells are the headings. */
function columnsUnder(cells: readonly string[]): number[] | undefined {
  const words = cells.map((cell) =>
    cell
      .toLowerCase()
      .replace(/[^a-z]+/g, " ")
      .trim(),
  );
  const [name, command, folder] = COLUMNS.map(
    (column) =>
      HEADINGS[column].map((form) => words.findIndex((word) => form.test(word))).find((at) => at >= 0) ?? -1,
  );
  const isTyped = (at: number): boolean => at >= 0 && !/[./\\]/.test(cells[at]);
  return [name, command, folder].filter(isTyped).length >= 2 ? [name, command, folder] : undefined;
}

function rowOf(
  { line, cells }: Cells,
  columns: readonly number[],
  width: number,
  refuse: (problem: string, line: number) => never,
): RosterRow {
  if (cells.slice(width).some(Boolean))
    refuse(
      `this row has more than ${width} cells: put a command that has a comma in quotes, and other columns under a heading row with name, command and folder`,
      line,
    );
  const [name, command, folder] = columns.map((column) => cells[column] ?? "");
  return { line, name, command, folder };
}

/** A spreadsheet quotes the whole of a line that has a quote or a comma. */
function listOf(lines: readonly string[]): RosterRow[] {
  return lines.flatMap((text, index) => {
    const [, quoted] = /^"((?:[^"]|"")*)"$/.exec(text.trim()) ?? [];
    const word = (quoted?.replaceAll('""', '"') ?? text).trim();
    return word ? [{ line: index + 1, word }] : [];
  });
}
