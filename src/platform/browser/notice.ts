import { Refusal } from "../../game/refusal.ts";
import { sentence } from "../../game/text.ts";

/** A failure as a screen tells it. */
export function noticeOf(error: unknown): string {
  if (!(error instanceof Refusal))
    return `Unexpected error: ${error instanceof Error ? error.message : error}`;
  // A file's name keeps its case.
  return /^.+:\d+: /.test(error.message) && error.code !== "network"
    ? error.message
    : sentence(error.message);
}
