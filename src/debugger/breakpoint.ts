import { GUARDS } from "../../machines/game.ts";
import { GameWon, Result } from "../../schemas/generated/definitions.ts";
import { MARKS } from "../coach/grades.ts";
import { type Board, formatSquare, parseSquare } from "../game/board/square.ts";
import { PLAYERS } from "../game/events.ts";
import { explain } from "../game/explain.ts";
import { asRefusal, quote, Refusal } from "../game/refusal.ts";
import { PHASES } from "../game/state.ts";
import { EVENT_TYPES } from "../log/validate.ts";
import { parsePath, valueAt } from "./state-path.ts";
import type { ReplayStep } from "./timeline.ts";

/** Conditions that must all hold, such as `result=sunk player=p2`. */
export type Breakpoint = readonly (Condition & { isMet(step: ReplayStep, markOf: MarkOf): boolean })[];

/** It is asked only by a condition on `mark`, since it may have to wait for the review. */
type MarkOf = (seq: number) => string | undefined;

interface Condition {
  readonly field: string;
  /** Without one, it asks only that the event has the field. */
  readonly operator?: "=" | "!=" | "<" | ">" | "<=" | ">=" | "~";
  readonly value: string;
}

const LONGEST = 1000;

type Kind = readonly string[] | "number" | "square" | "text" | "parts" | "path";

/** What each field holds, so that a typo is an error and not a breakpoint that never fires. */
const FIELDS = new Map<string, Kind>([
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
  ["heat", "parts"],
  ["ms", "number"],
  ["seq", "number"],
  ["guard", Object.keys(GUARDS)],
  ["changed", "path"],
]);

export function parseBreakpoint(text: string, board: Board): Breakpoint {
  if (text.length > LONGEST)
    throw new Refusal("usage", `a breakpoint may have at most ${LONGEST} characters`);
  const terms = text.replace(/\s*([!<>]=|[=<>~])\s*/g, "$1").match(/\S+/g) ?? [""];
  return terms.map((term) => {
    const condition = parseCondition(term, board);
    return { ...condition, isMet: (step, markOf) => isMet(condition, step, markOf) };
  });
}

function parseCondition(term: string, board: Board): Condition {
  const [, name = "", operator, value = ""] =
    /^([\w.[\]]+)(?:([!<>]=|[=<>~])(.+))?$/.exec(term.toLowerCase()) ?? [];
  try {
    const [field, kind] = fieldNamed(name);
    const checked = operator || kind === "path" ? checkedValue(field, kind, operator, value, board) : "";
    return { field, operator, value: checked } as Condition;
  } catch (error) {
    throw new Refusal("usage", `${quote(term)} is no condition: ${asRefusal(error).message}`);
  }
}

function fieldNamed(name: string): [field: string, kind: Kind] {
  if (name.startsWith("state.")) {
    const { path, holds } = parsePath(name);
    return [`state.${path}`, holds === "flag" ? ["true", "false"] : holds];
  }
  const kind = FIELDS.get(name);
  if (kind) return [name, kind];
  throw new Refusal("usage", `write FIELD=VALUE, with one of ${[...FIELDS.keys()].join(", ")} or state.PATH`);
}

/** The value as the log or the state would spell it. */
function checkedValue(field: string, kind: Kind, operator: string, value: string, board: Board): string {
  const refuse = (advice: string): Refusal => new Refusal("usage", advice);
  if (kind === "parts")
    throw refuse(`${field} has no single value: write it alone, to ask whether it is there`);
  if (kind === "path" && operator !== "=") throw refuse(`write ${field}=PATH, as in ${field}=sides.p1.hits`);
  if (/^[<>]/.test(operator) && kind !== "number") throw refuse(`${field} is not a number`);
  if (operator === "~" && kind !== "text") throw refuse(`${field} is not text, so use =`);
  if (kind === "text") return value;
  if (kind === "path") return parsePath(value).path;
  if (kind === "square") return formatSquare(parseSquare(value, board));
  if (kind === "number") {
    if (!Number.isFinite(Number(value))) throw refuse(`${field} is a number`);
    return String(Number(value));
  }
  const choice = kind.find((each) => each.toLowerCase() === value);
  if (!choice) throw refuse(`${field} is one of ${kind.join(", ")}`);
  return choice;
}

export function asksForMark(breakpoint: Breakpoint): boolean {
  return breakpoint.some(({ field }) => field === "mark");
}

export function formatBreakpoint(breakpoint: Breakpoint): string {
  return breakpoint.map(({ field, operator = "", value }) => field + operator + value).join(" ");
}

export function matches(breakpoint: Breakpoint, step: ReplayStep, markOf: MarkOf = () => undefined): boolean {
  return breakpoint.every((condition) => condition.isMet(step, markOf));
}

function isMet(condition: Condition, step: ReplayStep, markOf: MarkOf): boolean {
  const { field, operator, value } = condition;
  if (field === "changed") return hasChanged(step, value);
  if (field === "guard") return !operator || verdictOf(step, value) === (operator === "=");
  return holds(condition, field === "mark" ? markOf(step.event.seq) : fieldOf(step, field));
}

export function hasChanged({ before, state }: ReplayStep, path: string): boolean {
  const [was, is] = [valueAt(before, path), valueAt(state, path)];
  return was !== is && JSON.stringify(was) !== JSON.stringify(is);
}

/** Nothing, if no transition for this event has the guard. */
function verdictOf({ before, event }: ReplayStep, guard: string): boolean | undefined {
  const guards = explain(before, event).transitions.flatMap((transition) => transition.guards);
  return guards.find(({ name }) => name === guard)?.holds;
}

function fieldOf({ event, state }: ReplayStep, field: string): unknown {
  if (field.startsWith("state.")) return valueAt(state, field.slice("state.".length)) ?? undefined;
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
