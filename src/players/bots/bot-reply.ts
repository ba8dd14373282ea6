import type { ValidateFunction } from "ajv";
import type { Board } from "../../game/board/square.ts";
import type { Heat } from "../../game/events.ts";
import { asRefusal, quote, refusalFrom } from "../../game/refusal.ts";
import { knownPartOfFleet } from "../../log/known-part.ts";
import { normalise } from "../../log/normalise.ts";
import { parseJson } from "../../log/records.ts";
import { isRecord, validate } from "../../log/validate.ts";
import { Forfeit } from "../agent.ts";

/** Parses a bot's reply, and spells its squares as in logs. Throws a `Forfeit` if it is not valid. */
export function readReply<Reply>(line: string, schema: ValidateFunction<Reply>, board: Board): Reply {
  const value = parseJson(line);
  if (!isRecord(value))
    throw new Forfeit("malformed", `it wrote a line that is not a JSON object: ${quote(line, 200)}`);
  const refusal = refusalFrom(() => normalise(value, board));
  if (refusal) throw forfeitFor("illegal", refusal.message, line);
  try {
    return validate(schema, {
      ...value,
      ships: knownPartOfFleet(value.ships),
      note: value.note ?? undefined,
    });
  } catch (error) {
    throw forfeitFor("malformed", asRefusal(error).message, line);
  }
}

export function forfeitFor(cause: Forfeit["cause"], details: string, line: string): Forfeit {
  return new Forfeit(cause, `${details}, in the reply ${line.length > 600 ? quote(line, 600) : line}`);
}

/** Enough to tell squares apart, and a fifth of the length of a whole float. */
const DIGITS = 4;

/** The grid in a bot's reply, or what is wrong with it. A flat list of all the rows is accepted too. */
export function readHeat(value: unknown, { rows, columns }: Board): Heat | string {
  const list: unknown[] = Array.isArray(value) ? value : [];
  const grid =
    list.length === rows * columns
      ? Array.from({ length: rows }, (_, row) => list.slice(row * columns, (row + 1) * columns))
      : list;
  const isRow = (row: unknown): row is (number | null)[] =>
    Array.isArray(row) &&
    row.length === columns &&
    row.every((cell) => cell === null || typeof cell === "number");
  if (grid.length !== rows || !grid.every(isRow))
    return `on ${rows}x${columns} it must be ${rows} lists of ${columns} numbers`;
  return grid.map((row) => row.map(rounded));
}

function rounded(cell: number | null): number | null {
  const short = cell === null || Number.isInteger(cell) ? cell : Number(cell.toPrecision(DIGITS));
  return Number.isFinite(short) ? short : null;
}
