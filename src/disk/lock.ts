import { closeSync, fstatSync, openSync, statSync } from "node:fs";
import { tryLock } from "fs-native-extensions";
import { Refusal } from "../core/refusal.ts";

/** Opens a file that this process alone may write. The system frees the lock when the process ends, however it ends. */
export function openLocked(path: string): number {
  const descriptor = openSync(path, "r+");
  // Windows locks keep readers out too, so there the lock covers a byte that no log reaches.
  const locked = process.platform === "win32" ? tryLock(descriptor, 2 ** 30, 1) : tryLock(descriptor);
  if (locked && fstatSync(descriptor).ino === statSync(path).ino) return descriptor;
  closeSync(descriptor);
  // The file was replaced between the opening and the lock.
  if (locked) return openLocked(path);
  throw new Refusal("locked", `${path} is being played in another process: quit that game first`);
}
