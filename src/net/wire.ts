/** Messages on a WebSocket. */
import type { ValidateFunction } from "ajv";
import * as schemas from "../../schemas/generated/validators.js";
import type { PeerMessage, Rules } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { CHOICES, RULE_FIELDS, type RuleField } from "../game/rule-fields.ts";
import { parseJson } from "../log/records.ts";
import { isRecord, validate } from "../log/validate.ts";

export const PROTOCOL = 1;
export const SOCKET_OPTIONS = { maxPayload: 65_536, perMessageDeflate: false };
/** How long to wait for a hello, or for the answer to a ping. */
export const REPLY_TIMEOUT_MS = 5_000;
/** The WebSocket close code of a side that quits. */
export const QUIT_CODE = 4000;

const MESSAGE_SCHEMAS = new Map<unknown, ValidateFunction<PeerMessage>>(
  Object.entries({
    hello: schemas.isHello,
    welcome: schemas.isWelcome,
    refused: schemas.isTurnedAway,
    move: schemas.isMove,
    event: schemas.isLogged,
    bye: schemas.isBye,
    rematch: schemas.isRematch,
    ping: schemas.isPing,
    pong: schemas.isPong,
  } satisfies Record<PeerMessage["say"], unknown>),
);

/** Throws a `Refusal` if the text is not a valid message. */
export function parseMessage(text: string): PeerMessage {
  const value = parseJson(text);
  const schema = isRecord(value) && MESSAGE_SCHEMAS.get(value.say);
  if (!schema) throw new Refusal("schema", "that is no message of battle's protocol");
  // Versions are checked before the schema, since another version may have other fields.
  if (typeof value.protocol === "number" && value.protocol !== PROTOCOL)
    throw new Refusal(
      "network",
      `the two sides speak different protocol versions, ${PROTOCOL} and ${value.protocol}: upgrade the older battle`,
    );
  if (value.say === "hello" && !value.knows)
    throw new Refusal("network", "your battle is too old for this host: upgrade it");
  return validate(schema, value);
}

const ENUMS: Partial<Record<RuleField, readonly string[]>> = CHOICES;

/** The rules that this build can play: each field, and for an enum each field and value. A guest sends this list. */
export const KNOWN_RULES: readonly string[] = RULE_FIELDS.flatMap(
  (field) => ENUMS[field]?.map((value) => `${field} ${value}`) ?? field,
);

/** Why a guest that knows only these rules cannot play, in words for that guest. */
export function whyUnknownTo(rules: Rules, known: readonly string[]): string | undefined {
  const unknown = RULE_FIELDS.filter((field) => rules[field] !== undefined)
    .map((field) => (ENUMS[field] ? `${field} ${rules[field]}` : field))
    .filter((rule) => !known.includes(rule));
  if (unknown.length === 0) return undefined;
  const flags = unknown.map((rule) => `--${rule}`).join(" and ");
  return `the host plays with ${flags}, which your battle does not know: upgrade battle, or ask the host for other rules`;
}
