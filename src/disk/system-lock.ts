/** The operating system's lock on an open file. Taking one needs a native addon, which some platforms lack. */
import { fstatSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** The package is held at 1.5.0, which ships no types, because 1.6.0 crashes Node 20 on loading. */
interface Addon {
  tryLock(descriptor: number, offset?: number, length?: number): boolean;
}

let addon: Addon | null | undefined;

/** Loaded at the first lock, so that nothing that only reads depends on it. */
function loadAddon(): Addon | null {
  try {
    return createRequire(import.meta.url)("fs-native-extensions");
  } catch {
    return null;
  }
}

/** The lock lasts until the descriptor is closed, however the process ends. */
export function trySystemLock(descriptor: number): "taken" | "busy" | "unavailable" {
  if (addon === undefined) addon = loadAddon();
  if (!addon) return "unavailable";
  // Windows locks keep readers out too, so there the lock covers a byte that no log reaches.
  const range = process.platform === "win32" ? [2 ** 30, 1] : [];
  return addon.tryLock(descriptor, ...range) ? "taken" : "busy";
}

/** Linux lists the locks that are held, so a process without the addon can still respect one. */
export function isListedAsLocked(descriptor: number): boolean {
  const { ino } = fstatSync(descriptor, { bigint: true });
  try {
    // Not by device too, which btrfs and overlays number differently here.
    return new RegExp(`OFDLCK .* WRITE .*:${ino} 0 EOF`).test(readFileSync("/proc/locks", "utf8"));
  } catch {
    return false;
  }
}
