/** From the text that a caller sent to a message that has passed its schema. */
import type { ValidateFunction } from "ajv";
import * as schemas from "../../schemas/generated/validators.js";
import type { ClubPing, FollowGame, FollowLobby, SignIn, SocketMove, UnfollowGame } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { isRecord, validate } from "../log/validate.ts";
import type { ClubMove } from "./loaded-game.ts";

export type SocketRequest = SignIn | FollowGame | UnfollowGame | FollowLobby | SocketMove | ClubPing;

const MOVES: Record<ClubMove["type"], ValidateFunction<ClubMove>> = {
  place: schemas.isPlaceMove,
  fire: schemas.isFireMove,
  hint: schemas.isHintMove,
  resign: schemas.isResignMove,
};

const SOCKET_REQUESTS: Record<SocketRequest["say"], ValidateFunction<SocketRequest>> = {
  "sign-in": schemas.isSignIn,
  follow: schemas.isFollowGame,
  unfollow: schemas.isUnfollowGame,
  "follow-lobby": schemas.isFollowLobby,
  move: schemas.isSocketMove,
  ping: schemas.isClubPing,
};

export function parseBody<Body>(schema: ValidateFunction<Body>, text: unknown): Body {
  return validate(schema, objectIn(text));
}

export function parseMove(text: unknown): ClubMove {
  return validateMove(objectIn(text));
}

export function validateMove(value: Record<string, unknown>): ClubMove {
  return oneOf(MOVES, "type", value);
}

export function parseSocketRequest(text: string): SocketRequest {
  return oneOf(SOCKET_REQUESTS, "say", objectIn(text));
}

function oneOf<Message>(
  kinds: Record<string, ValidateFunction<Message>>,
  field: string,
  value: Record<string, unknown>,
): Message {
  const kind = value[field];
  if (typeof kind === "string" && Object.hasOwn(kinds, kind)) return validate(kinds[kind], value);
  throw new Refusal("schema", `"${field}" must be one of ${Object.keys(kinds).join(", ")}`);
}

/** No body at all is an object without fields. */
function objectIn(text: unknown): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(String(text || "{}").trim());
  } catch {
    throw new Refusal("json", "this is not valid JSON: look for a missing quote, comma or bracket");
  }
  if (!isRecord(value)) throw new Refusal("schema", "a request must be a JSON object");
  return value;
}
