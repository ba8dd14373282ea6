import { doesNotMatch, match, ok } from "node:assert/strict";
import { Refusal } from "../../src/game/refusal.ts";

/** What the work returns, or the refusal that it throws. */
export function outcomeOf<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Checks that a refusal has a code and a message fit to read, and returns the code. */
export function refused({ code, message }: Pick<Refusal, "message"> & { code: string }): string {
  match(code, /^[a-z-]+$/);
  ok(message.length > 0 && message.length < 1000, `a message of ${message.length} characters`);
  doesNotMatch(message, /undefined|NaN|\[object /);
  return code;
}
