import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for the terminal to hand over what it holds. */
const DRAIN_MS = 50;

/** Drops the keys that a person pressed while waiting, which were not meant for a screen that was not there yet. */
export async function discardTypeAhead(): Promise<void> {
  const { stdin } = process;
  if (!stdin.isTTY) return;
  // Raw, or a line that lacks its Enter would be held back.
  stdin.setRawMode(true).resume();
  await sleep(DRAIN_MS);
  stdin.setRawMode(false).pause();
}
