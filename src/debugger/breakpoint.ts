import { GameWon, Result } from "../../schemas/generated/definitions.ts";
import { MARKS } from "../coach/grades.ts";
import { type Board, formatSquare, parseSquare } from "../game/board/square.ts";
import { PLAYERS } from "../game/events.ts";
import { quote, Refusal } from "../game/refusal.ts";
import { PHASES } from "../game/state.ts";
import { EVENT_TYPES } from "../log/validate.ts";
import type { ReplayStep } from "./timeline.ts";

/** Conditions that must all hold, such as `result=sunk player=p2`. */
export type Breakpoint = readonly Condition[];

interface Condition {
  readonly field: string;
  /** Without one, it asks only that the event has the field. */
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

export function parseBreakpoint(text: string, board: Board): Breakpoint {
  if (text.length > LONGEST)
    throw new Refusal("usage", `a breakpoint may have at most ${LONGEST} characters`);
  const terms = text.replace(/\s*([!<>]=|[=<>~])\s*/g, "$1").match(/\S+/g) ?? [""];
  return terms.map((term) => parseCondition(term, board));
}

function parseCondition(term: string, board: Board): Condition {
  const [, field = "", operator, value = ""] =
    /^(\w+)(?:([!<>]=|[=<>~])(.+))?$/.exec(term.toLowerCase()) ?? [];
  const refuse = (advice: string): Refusal =>
    new Refusal("usage", `${quote(term)} is no condition: ${advice}`);
  const kind = FIELDS.get(field);
  const condition = { field, operator, value } as Condition;
  if (!kind) throw refuse(`write FIELD=VALUE, with one of ${[...FIELDS.keys()].join(", ")}`);
  if (!operator) return condition;
  if (kind === "grid") throw refuse(`write ${field} alone, for the shots that have one`);
  if (/^[<>]/.test(operator) && kind !== "number") throw refuse(`${field} is not a number`);
  if (operator === "~" && kind !== "text") throw refuse(`${field} is not text, so use =`);
  if (kind === "text") return condition;
  if (kind === "number") {
    if (!Number.isFinite(Number(value))) throw refuse(`${field} is a number`);
    return { ...condition, value: String(Number(value)) };
  }
  if (kind === "square") {
    const square = parseSquare(value, board);
    if (square instanceof Refusal) throw refuse(square.message);
    return { ...condition, value: formatSquare(square) };
  }
  if (!kind.includes(value)) throw refuse(`${field} is one of ${kind.join(", ")}`);
  return condition;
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
  moment: ReplayStep,
  markOf: (seq: number) => string | undefined,
): boolean {
  return breakpoint.every((condition) =>
    holds(
      condition,
      condition.field === "mark" ? markOf(moment.event.seq) : fieldOf(moment, condition.field),
    ),
  );
}

function fieldOf({ event, state }: ReplayStep, field: string): unknown {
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
