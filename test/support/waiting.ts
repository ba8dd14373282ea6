import { vi } from "vitest";

/** Vitest gives up after a second, which a busy machine can take over anything. */
const PATIENTLY = { timeout: 30_000, interval: 10 };

/** Waits until the condition is truthy, and gives its value. */
export const until = (condition) => vi.waitUntil(condition, PATIENTLY);

/** Waits until the check no longer throws, and gives its value. */
export const eventually = (check) => vi.waitFor(check, PATIENTLY);
