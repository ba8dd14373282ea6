/** Paths into a game's state, such as `sides.p1.hits`. */
import type { Answer, Rules, SunkShip } from "../game/events.ts";
import { quote, Refusal } from "../game/refusal.ts";
import type { GameState, Side, Turn } from "../game/state.ts";

/** The fields of an object, a list with the shape of its items, or the type of a single value. */
type Shape = { readonly [field: string]: Shape } | [Shape] | "number" | "text" | "flag";
type FieldsOf<Value> = Record<keyof Value, Shape>;

/** Stands for the fields of an object that has one for each square. */
const ANY_SQUARE = "SQUARE";

const SHIP = { size: "number", square: "text", direction: "text" } satisfies FieldsOf<SunkShip>;
const SEAT: Shape = { name: "text", agent: "text" };
const SIDE = {
  placed: "flag",
  ocean: { grid: [["number"]], ships: [{ ...SHIP, hits: "number", sunk: "flag" }] },
  sealed: "flag",
  radar: ["text"],
  shots: "number",
  hits: "number",
  wrecks: [SHIP],
  hitSizes: { [ANY_SQUARE]: "number" },
  lastShots: ["text"],
} satisfies FieldsOf<Side>;

/** All that a state may hold. With it, a mistyped path is an error and not a value that never comes. */
const STATE = {
  phase: "text",
  seq: "number",
  rules: {
    name: "text",
    rows: "number",
    columns: "number",
    fleet: ["number"],
    gap: "text",
    close: "flag",
    announce: "text",
    turns: "text",
    shots: "number",
  } satisfies FieldsOf<Rules>,
  players: { p1: SEAT, p2: SEAT },
  first: "text",
  sides: { p1: SIDE, p2: SIDE },
  turn: { player: "text", unfired: "number", unanswered: ["text"], hit: "flag" } satisfies FieldsOf<Turn>,
  winner: "text",
  reason: "text",
  claims: [{ square: "text", result: "text", ship: SHIP, cleared: ["text"] } satisfies FieldsOf<Answer>],
  timing: {
    control: { seconds: "number", increment: "number", days: "number" },
    left: { p1: "number", p2: "number" },
    at: "number",
  },
} satisfies FieldsOf<GameState>;

/** A path as the state spells it, and the type of the values there: for a list, of its items. */
export function parsePath(text: string): { path: string; holds: "number" | "text" | "flag" | "parts" } {
  const steps: string[] = [];
  let shape: Shape = STATE;
  const words: string[] = text.replace(/^state\b/i, "").match(/[^.[\]\s]+/g) ?? [];
  // The list of changes leaves `sides` out, so people will too.
  for (const typed of /^p[12]$/i.test(words[0]) ? ["sides", ...words] : words) {
    const fields: Record<string, Shape> = fieldsOf(shape, typed);
    const names = Object.keys(fields);
    const name = names.find((each) => each.toLowerCase() === typed.toLowerCase());
    const has = Array.isArray(shape) ? "a length, and items from 0" : names.join(", ") || "no parts";
    if (!name)
      throw new Refusal(
        "usage",
        `there is no ${quote(typed)} in ${steps.join(".") || "the state"}, which has ${has}`,
      );
    steps.push(name);
    shape = fields[name];
  }
  const item = Array.isArray(shape) ? shape[0] : shape;
  return { path: steps.join("."), holds: typeof item === "string" ? item : "parts" };
}

function fieldsOf(shape: Shape, typed: string): Record<string, Shape> {
  if (typeof shape === "string") return {};
  if (Array.isArray(shape))
    return /^(0|[1-9]\d*)$/.test(typed) ? { [typed]: shape[0] } : { length: "number" };
  return ANY_SQUARE in shape && /^[a-z]+\d+$/i.test(typed)
    ? { [typed.toUpperCase()]: shape[ANY_SQUARE] }
    : shape;
}

/** The empty path is the whole state. */
export function valueAt(state: GameState, path: string): unknown {
  return (path ? path.split(".") : []).reduce<unknown>((value, step) => Object(value)[step], state);
}
