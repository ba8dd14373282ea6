import type { ErrorObject, ValidateFunction } from "ajv";
import { PATTERNS } from "../../schemas/generated/definitions.ts";
import * as schemas from "../../schemas/generated/validators.js";
import { FORMAT, type GameEvent } from "../game/events.ts";
import { quote, Refusal } from "../game/refusal.ts";

const EVENT_SCHEMAS = new Map<unknown, ValidateFunction<GameEvent>>(
  Object.entries({
    "game.started": schemas.isGameStarted,
    "player.joined": schemas.isPlayerJoined,
    "fleet.placed": schemas.isFleetPlaced,
    "turn.started": schemas.isTurnStarted,
    "hint.taken": schemas.isHintTaken,
    "shot.fired": schemas.isShotFired,
    "shot.answered": schemas.isShotAnswered,
    "shot.undone": schemas.isShotUndone,
    "game.won": schemas.isGameWon,
    "fleet.revealed": schemas.isFleetRevealed,
  } satisfies Record<GameEvent["type"], unknown>),
);

export const EVENT_TYPES = [...EVENT_SCHEMAS.keys()] as GameEvent["type"][];

const MAY_BE_NEWER = "; if it is not a typo, the log may come from a newer battle";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value as an event. Throws a `Refusal` if it does not pass its schema. */
export function validateEvent(value: unknown): GameEvent {
  if (!isRecord(value)) throw new Refusal("schema", "an event must be a JSON object");
  if (value.type === "game.started" && typeof value.format === "number" && value.format > FORMAT) {
    throw new Refusal(
      "newer-format",
      `this log is in format ${value.format}, newer than the ${FORMAT} that this battle reads: upgrade battle`,
    );
  }
  const schema = EVENT_SCHEMAS.get(value.type);
  if (schema) {
    if (schema(value)) return value;
    const [error] = schema.errors as ErrorObject[];
    throw new Refusal(
      "schema",
      complaint(error) + (error.keyword === "additionalProperties" ? MAY_BE_NEWER : ""),
    );
  }
  const given = typeof value.type === "string" ? `unknown event type ${quote(value.type)}: ` : "";
  throw new Refusal(
    "schema",
    `${given}"type" must be one of ${EVENT_TYPES.join(", ")}${given && MAY_BE_NEWER}`,
  );
}

/** Checks a value with AJV, and throws its first complaint as a `Refusal`. */
export function validate<Value>(schema: ValidateFunction<Value>, value: unknown): Value {
  if (schema(value)) return value;
  // Where a field has several forms, the one that was meant is the one that fitted furthest.
  const [deepest] = (schema.errors as ErrorObject[]).toSorted(
    (a, b) => b.instancePath.length - a.instancePath.length,
  );
  throw new Refusal("schema", complaint(deepest));
}

function complaint({ instancePath, keyword, params, message }: ErrorObject): string {
  const path = instancePath.slice(1).replaceAll("/", ".");
  const within = (field: string): string => quote(path ? `${path}.${field}` : field);
  const subject = path ? `"${path}"` : "it";
  switch (keyword) {
    case "additionalProperties":
      return `unknown field ${within(params.additionalProperty)}`;
    case "required":
    case "dependencies":
      return `the field ${within(params.missingProperty)} is missing`;
    case "enum":
      return `${subject} must be one of ${params.allowedValues.join(", ")}`;
    case "const":
      return `${subject} must be ${params.allowedValue}`;
    case "pattern":
      return `${subject} must be ${PATTERNS[params.pattern]}`;
    case "type":
      return `${subject} must be a JSON ${params.type}`;
    default:
      return `${subject} ${message?.replace("NOT", "not")}`;
  }
}

/** The fields that are text, of what should be an object of texts. */
export function textsIn(value: unknown): Record<string, string> {
  const entries = isRecord(value) ? Object.entries(value) : [];
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
}
