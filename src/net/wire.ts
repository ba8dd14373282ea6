/** Messages on a WebSocket. */
import type { ValidateFunction } from "ajv";
import * as schemas from "../../schemas/generated/validators.js";
import type { PeerMessage } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { parseJson } from "../log/records.ts";
import { isRecord, validate } from "../log/validate.ts";

export const PROTOCOL = 1;
export const SOCKET_OPTIONS = { maxPayload: 65_536, perMessageDeflate: false };
export const LONGEST_NAME = 60;
/** For a hello, and for a sign of life after a ping. */
export const PATIENCE_MS = 5_000;

const MESSAGE_SCHEMAS = new Map<unknown, ValidateFunction<PeerMessage>>(
  Object.entries({
    hello: schemas.isHello,
    welcome: schemas.isWelcome,
    refused: schemas.isTurnedAway,
    move: schemas.isMove,
    event: schemas.isLogged,
    bye: schemas.isBye,
    rematch: schemas.isRematch,
  } satisfies Record<PeerMessage["say"], unknown>),
);

export function parseMessage(text: string): PeerMessage | Refusal {
  const value = parseJson(text);
  const schema = isRecord(value) && MESSAGE_SCHEMAS.get(value.say);
  if (!schema) return new Refusal("schema", "that is no message of battle's protocol");
  // Before the schema, since another version may have other fields.
  if (typeof value.protocol === "number" && value.protocol !== PROTOCOL) {
    return new Refusal(
      "network",
      `the two sides speak different protocol versions, ${PROTOCOL} and ${value.protocol}: both need the same release of battle`,
    );
  }
  return validate(schema, value);
}
