import { Refusal } from "../../game/refusal.ts";
import { sentence } from "../../game/text.ts";

/** The sentence that a screen shows for a failure. */
export function noticeOf(error: unknown): string {
  if (!(error instanceof Refusal))
    return `Unexpected error: ${error instanceof Error ? error.message : error}`;
  // A message that starts with a file's name must not be capitalised.
  return /^.+:\d+: /.test(error.message) && error.code !== "network"
    ? error.message
    : sentence(error.message);
}
