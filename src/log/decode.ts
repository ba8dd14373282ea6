import { ensureString } from "ensure-string";
import { Refusal } from "../game/refusal.ts";

/** The text of any file that is read: UTF-8, UTF-16 with a byte-order mark, or Windows-1252. */
export function decode(input: string | Uint8Array): string {
  return ensureString(input);
}

const MOST_BYTES = 64 * 2 ** 20;

export function assertNotTooLarge(file: string, bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new Refusal("too-large", `cannot read ${file}: it is over the limit of 64 MiB`);
}
