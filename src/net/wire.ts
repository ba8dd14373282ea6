/** Messages on a WebSocket. */
import type { ValidateFunction } from "ajv";
import type { RawData, WebSocket } from "ws";
import * as schemas from "../../schemas/generated/validators.js";
import type { PeerMessage } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { parseJson } from "../log/records.ts";
import { isRecord, validate } from "../log/validate.ts";

export const PROTOCOL = 1;
export const SOCKET_OPTIONS = { maxPayload: 65_536, perMessageDeflate: false };
export const LONGEST_NAME = 60;
/** For a hello or a welcome, and for a sign of life after a ping. */
export const PATIENCE_MS = 5_000;
/** For a closing handshake. */
const CLOSING_MS = 1_000;

const MESSAGE_SCHEMAS = new Map<unknown, ValidateFunction<PeerMessage>>(
  Object.entries({
    hello: schemas.isHello,
    welcome: schemas.isWelcome,
    refused: schemas.isTurnedAway,
    move: schemas.isMove,
    event: schemas.isLogged,
    bye: schemas.isBye,
  } satisfies Record<PeerMessage["say"], unknown>),
);

export function parseMessage(data: RawData | string): PeerMessage | Refusal {
  const value = parseJson(String(data));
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

export function send(socket: WebSocket | undefined, message: PeerMessage): void {
  if (socket?.readyState === socket?.OPEN) socket?.send(JSON.stringify(message));
}

/** Stops listening to a socket, and closes it whether or not the other side helps. */
export function hangUp(socket: WebSocket | undefined, reason?: string): void {
  if (reason) send(socket, { say: "refused", reason: reason.slice(0, 500) });
  socket?.removeAllListeners("message").close();
  setTimeout(() => socket?.terminate(), CLOSING_MS).unref();
}

/** Ends a connection that has gone silent, which TCP alone can take hours to notice. */
export function keepAlive(socket: WebSocket): void {
  let misses = 0;
  const timer = setInterval(() => (++misses > 2 ? socket.terminate() : socket.ping()), PATIENCE_MS).unref();
  socket.on("close", () => clearInterval(timer));
  socket.on("pong", () => {
    misses = 0;
  });
}
