import { setTimeout as sleep } from "node:timers/promises";

/** Long enough to read all the input that the terminal has buffered. */
const DRAIN_MS = 50;

/** Drops the keys that were pressed while waiting, so that they do not act on the next screen. */
export async function discardTypeAhead(): Promise<void> {
  const { stdin } = process;
  if (!stdin.isTTY) return;
  // Only in raw mode does the terminal hand over a line that has no Enter yet.
  stdin.setRawMode(true).resume();
  await sleep(DRAIN_MS);
  stdin.setRawMode(false).pause();
}
