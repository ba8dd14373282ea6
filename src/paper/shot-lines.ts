/** The lines of a text file that may hold shots: no comments, rulers, table headings or columns of remarks. */
import { Refusal } from "../game/refusal.ts";
import { formatFault } from "../log/parse.ts";

export interface ShotLine {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

/** A spreadsheet's `#REF!` is not a comment, or its row would be dropped silently. */
const COMMENT = /(#(?![A-Z/0]{3,}[!?]|N\/A)|\/\/).*/;
/** The `#` of `#3 E5 miss`, or the one that heads a column of such numbers, opens no comment. */
const NUMBER_SIGN = /^([\s"|*-]*|(?:shot|turn|move|round)\s*)#(?=\d+\b|"?\s*[,;\t|]\D*$)/i;
const SQUARE_HEADING = /\b(square|cell|target|shot|guess|coord\w*|position|location|field|row|move)s?\b/i;
const RESULT_HEADING = /\b(result|answer|outcome|response|reply|status)s?\b/i;
const SIZE_HEADING = /\b(size|length|ship)\b/i;
const IGNORED_HEADING = /^\W*(notes?|comments?|remarks?|time\w*|date\w*|when|turn|round|no|number)\b/i;
/** How programs write a cell that has no value. */
const NO_VALUE = /^\s*(n\/?a|nan|null)\s*$/i;
const COLUMN_NUMBERS = /^\W*(0?1\W+0?2(\W+\d+)*|A\W+B\W+C(\W+[A-Z])*|ABC[A-Z]*|123\d*)\W*$/i;
const MAP_ROW = /^([A-Z]{1,2}|\d{1,2})?[.·~*?_#xo0hms-]{3,}$/i;

export function shotLines(file: string, text: string): ShotLine[] {
  const raw = text.split(/\r\n|[\r\n\u2028]/).map((each, index) => ({ line: index + 1, text: each }));
  const binary = raw.find((each) => each.text.includes("\0"));
  if (binary) {
    const message = "this is neither a log nor text: save the shots as plain text or CSV";
    throw new Refusal("encoding", formatFault(file, { line: binary.line, message }));
  }
  const all = raw.map((each) => ({
    ...each,
    text: each.text.replace(NUMBER_SIGN, "$1turn ").replace(COMMENT, ""),
  }));
  const grid = all.find(({ text }, at) => COLUMN_NUMBERS.test(text) || isMap(all.slice(at, at + 2)));
  if (grid) {
    const message =
      'this looks like a drawn grid, but the odds need the shots in order: write one a line, as in "B2 miss"';
    throw new Refusal("bad-answer", formatFault(file, { line: grid.line, message }));
  }
  const heading = all.find(({ text }) => isHeading(text));
  return all
    .filter(({ text }) => !isHeading(text))
    .map((each) =>
      heading && each.line > heading.line ? { ...each, text: underHeading(each.text, heading.text) } : each,
    )
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

/** Two rows of tiles, which are not just rulers. */
function isMap(lines: readonly ShotLine[]): boolean {
  const rows = lines.map(({ text }) => text.replace(/[\s,;:|│"[\]]/g, ""));
  return (
    rows.length === 2 &&
    rows.every((row) => MAP_ROW.test(row)) &&
    /[^-_*~]/.test(rows[0]) &&
    /[^-_*~]/.test(rows[1])
  );
}

function isHeading(text: string): boolean {
  return SQUARE_HEADING.test(text) && RESULT_HEADING.test(text) && !/\d/.test(text);
}

function underHeading(text: string, heading: string): string {
  const separator = [..."\t;,|"].find((each) => heading.includes(each));
  if (!separator) return text;
  const headings = cellsOf(heading, separator);
  return (
    cellsOf(text, separator)
      .map((cell, column) => ({ cell, title: headings[Math.min(column, headings.length - 1)] }))
      // A size at the start of the line would be mistaken for the line's number.
      .sort((a, b) => Number(SIZE_HEADING.test(a.title)) - Number(SIZE_HEADING.test(b.title)))
      .map(({ cell, title }) => {
        if (IGNORED_HEADING.test(title) || NO_VALUE.test(cell)) return "";
        return /clear/i.test(title) && /\w/.test(cell) ? `cleared ${cell}` : cell.replace(/(?<=\d)\.0+$/, "");
      })
      .join(" ")
  );
}

function cellsOf(text: string, separator: string): string[] {
  const cells = [""];
  let quoted = false;
  for (const character of text) {
    if (character === '"') quoted = !quoted;
    else if (character === separator && !quoted) cells.push("");
    else cells[cells.length - 1] += character;
  }
  return cells;
}
