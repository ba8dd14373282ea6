/** An event as someone types it into the debugger: JSON, or a few words such as `fire B4`. */
import { Result } from "../../schemas/generated/definitions.ts";
import { formatSquare, parseSquare } from "../game/board/square.ts";
import { timeOfLastEvent } from "../game/clocks.ts";
import { type Action, decide } from "../game/decider.ts";
import { dueOf } from "../game/due.ts";
import { type Answer, enemyOf, type GameEvent, PLAYERS } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import type { GameState } from "../game/state.ts";
import { normalise } from "../log/normalise.ts";
import { parseJson } from "../log/records.ts";
import { isRecord, validateEvent } from "../log/validate.ts";

const FORMS =
  "give an event as JSON, or as fire B4, answer, answer hit, next, hint or resign, with p1 or p2 if it matters";

/** The event that would come after this state. It has passed its schema, and the machine has yet to judge it. */
export function typedEvent(text: string, state: GameState): GameEvent {
  if (!text.startsWith("{")) return validateEvent(shortEvent(text, state));
  const value = parseJson(text);
  if (!isRecord(value))
    throw new Refusal("json", "this is not valid JSON: look for a missing quote, comma or bracket");
  normalise(value, state.rules);
  const at = timeOfLastEvent(state);
  return validateEvent({ seq: state.seq + 1, ...(at && { at }), ...value });
}

function shortEvent(text: string, state: GameState): GameEvent {
  const words = text.toLowerCase().split(/\s+/);
  // On a large board P1 is a square too, so the word after `fire` is never a player.
  const named = words.findIndex((word, index) => /^p[12]$/.test(word) && words[index - 1] !== "fire");
  const [verb, ...rest] = words.filter((_, index) => index !== named);
  if (verb === "next" && rest.length === 0) {
    const due = dueOf(state);
    return decide(
      state,
      due.type === "shot.answered" ? { type: "answer", player: due.player } : { type: "proceed" },
    );
  }
  const attacker = state.turn?.player ?? state.first;
  const player =
    PLAYERS.find((each) => each === words[named]) ?? (verb === "answer" ? enemyOf(attacker) : attacker);
  return decide(state, { ...actionOf(verb, rest, state), player });
}

function actionOf(verb: string, rest: readonly string[], state: GameState): Action {
  if (verb === "fire" && rest.length > 0)
    return { type: "fire", shot: { square: formatSquare(parseSquare(rest.join(" "), state.rules)) } };
  if ((verb === "answer" || verb === "hint" || verb === "resign") && rest.length === 0) return { type: verb };
  const [result, size] = rest;
  if (verb !== "answer" || !Result.enum.includes(result) || rest.length > 2)
    throw new Refusal("usage", FORMS);
  const square = state.turn?.unanswered[0] ?? "A1";
  return {
    type: "answer",
    claim: { square, result, ...(size && { ship: { size: Number(size) } }) } as Answer,
  };
}
