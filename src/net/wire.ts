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

/** Throws a `Refusal`. */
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
