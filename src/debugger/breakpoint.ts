import { GameWon, Result } from "../../schemas/generated/definitions.ts";
import { MARKS } from "../coach/grades.ts";
import { type Board, formatSquare, parseSquare } from "../game/board/square.ts";
import { PLAYERS } from "../game/events.ts";
import { quote, Refusal } from "../game/refusal.ts";
import { PHASES } from "../game/state.ts";
import { EVENT_TYPES } from "../log/validate.ts";
import type { Moment } from "./timeline.ts";

/** Conditions that must all hold, such as `result=sunk player=p2`. */
export type Breakpoint = readonly Condition[];

interface Condition {
  readonly field: string;
  /** None asks only that the event has the field. */
  readonly operator?: "=" | "!=" | "<" | ">" | "<=" | ">=" | "~";
  readonly value: string;
}

const LONGEST = 1000;

/** What each field holds, so that a slip is an error and not a breakpoint that never fires. */
const FIELDS = new Map<string, readonly string[] | "number" | "square" | "text" | "grid">([
  ["type", EVENT_TYPES],
  ["phase", PHASES],
  ["player", PLAYERS],
  ["square", "square"],
  ["result", Result.enum],
  ["mark", MARKS],
  ["size", "number"],
  ["cleared", "square"],
  ["reason", GameWon.properties.reason.enum],
  ["cause", "text"],
  ["note", "text"],
  ["stderr", "text"],
  ["heat", "grid"],
  ["ms", "number"],
  ["seq", "number"],
]);

export function parseBreakpoint(text: string, board: Board): Breakpoint | Refusal {
  if (text.length > LONGEST)
    return new Refusal("usage", `a breakpoint may have at most ${LONGEST} characters`);
  const terms = text.replace(/\s*([!<>]=|[=<>~])\s*/g, "$1").match(/\S+/g) ?? [""];
  const conditions = terms.map((term) => parseCondition(term, board));
  return conditions.find((condition) => condition instanceof Refusal) ?? (conditions as Condition[]);
}

function parseCondition(term: string, board: Board): Condition | Refusal {
  const [, field = "", operator, value = ""] =
    /^(\w+)(?:([!<>]=|[=<>~])(.+))?$/.exec(term.toLowerCase()) ?? [];
  const refuse = (advice: string): Refusal =>
    new Refusal("usage", `${quote(term)} is no condition: ${advice}`);
  const kind = FIELDS.get(field);
  const condition = { field, operator, value } as Condition;
  if (!kind) return refuse(`write FIELD=VALUE, with one of ${[...FIELDS.keys()].join(", ")}`);
  if (!operator) return condition;
  if (kind === "grid") return refuse(`write ${field} alone, for the shots that have one`);
  if (/^[<>]/.test(operator) && kind !== "number") return refuse(`${field} is not a number`);
  if (operator === "~" && kind !== "text") return refuse(`${field} is not text, so use =`);
  if (kind === "text") return condition;
  if (kind === "number")
    return Number.isFinite(Number(value))
      ? { ...condition, value: String(Number(value)) }
      : refuse(`${field} is a number`);
  if (kind !== "square")
    return kind.includes(value) ? condition : refuse(`${field} is one of ${kind.join(", ")}`);
  const square = parseSquare(value, board);
  return square instanceof Refusal ? refuse(square.message) : { ...condition, value: formatSquare(square) };
}

export function asksForMark(breakpoint: Breakpoint): boolean {
  return breakpoint.some(({ field }) => field === "mark");
}

export function formatBreakpoint(breakpoint: Breakpoint): string {
  return breakpoint.map(({ field, operator = "", value }) => field + operator + value).join(" ");
}

/** `markOf` is asked only by a condition on `mark`, since it may have to wait for the review. */
export function matches(
  breakpoint: Breakpoint,
  moment: Moment,
  markOf: (seq: number) => string | undefined,
): boolean {
  return breakpoint.every((condition) =>
    holds(
      condition,
      condition.field === "mark" ? markOf(moment.event.seq) : fieldOf(moment, condition.field),
    ),
  );
}

function fieldOf({ event, state }: Moment, field: string): unknown {
  if (field === "phase") return state.phase;
  if (field === "size") return "ship" in event ? event.ship?.size : undefined;
  return event[field as keyof typeof event];
}

/** An event without the field meets no condition on it, not even `!=`. */
function holds({ operator, value }: Condition, actual: unknown): boolean {
  if (actual === undefined || !operator) return actual !== undefined;
  if (operator === "<") return Number(actual) < Number(value);
  if (operator === ">") return Number(actual) > Number(value);
  if (operator === "<=") return Number(actual) <= Number(value);
  if (operator === ">=") return Number(actual) >= Number(value);
  if (operator === "~") return String(actual).toLowerCase().includes(value);
  return (
    [actual].flat().some((item) => String(item).toLowerCase() === value.toLowerCase()) === (operator === "=")
  );
}
