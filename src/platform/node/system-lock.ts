/** The operating system's lock on an open file. Taking one needs a native addon, which some platforms lack. */
import { existsSync, fstatSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { errorCode } from "./files.ts";

/** Of `fs-native-extensions`, which is held at 1.5.0 because 1.6.0 crashes Node 20 on loading. */
interface Addon {
  /** Throws EAGAIN if another has the lock. A length of 0 is the whole file. */
  tryLock(descriptor: number, offset: number, length: number, isExclusive: boolean): void;
}

let addon: Addon | null | undefined;

/**
 * Loaded at the first lock, so that nothing that only reads depends on it. The package's own search for this file
 * takes a tenth of a game's start. It has no build for Alpine's C library.
 */
function loadAddon(): Addon | null {
  try {
    const load = createRequire(import.meta.url);
    const build = `../prebuilds/${process.platform}-${process.arch}/fs-native-extensions.node`;
    return existsSync("/etc/alpine-release") ? null : load(join(load.resolve("fs-native-extensions"), build));
  } catch {
    return null;
  }
}

/** The lock lasts until the descriptor is closed, however the process ends. */
export function trySystemLock(descriptor: number): "taken" | "busy" | "unavailable" {
  if (addon === undefined) addon = loadAddon();
  if (!addon) return "unavailable";
  // Windows locks keep readers out too, so there the lock covers a byte that no log reaches.
  const [offset, length] = process.platform === "win32" ? [2 ** 30, 1] : [0, 0];
  try {
    addon.tryLock(descriptor, offset, length, true);
    return "taken";
  } catch (error) {
    if (errorCode(error) === "EAGAIN") return "busy";
    throw error;
  }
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
