/** The one lock: the operating system's, on an open file. It ends with its process, however that ends. */
import { closeSync, existsSync, fstatSync, openSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Refusal } from "../../game/refusal.ts";
import { errorCode, replaceWhole } from "./files.ts";

/** An open file that this process alone may write, on any system and disk that has locks. */
export class LockedFile {
  private constructor(
    readonly realPath: string,
    public descriptor: number,
    /** False on a system or disk without locks, where another process may be using the file too. */
    readonly hasLock: boolean,
  ) {}

  static open(path: string): LockedFile {
    const [realPath, descriptor] = [realpathSync.native(path), openSync(path, "r+")];
    const lock = tryLock(descriptor);
    const file = new LockedFile(realPath, descriptor, lock === "locked");
    if (lock === "busy") {
      file.close();
      throw new Refusal("locked", `${path} is being played in another process: quit that game first`);
    }
    if (file.isStillAtPath) return file;
    // The file was replaced between the opening and the lock.
    file.close();
    return LockedFile.open(path);
  }

  get isStillAtPath(): boolean {
    return fstatSync(this.descriptor).ino === statSync(this.realPath, { throwIfNoEntry: false })?.ino;
  }

  /** Puts a new file in this one's place, or leaves it as it was. Either way it is closed. */
  replace(text: string, mode?: number): void {
    // Windows cannot rename over an open file. That also keeps out a writer who opens it in between.
    if (process.platform === "win32") this.close();
    try {
      replaceWhole(this.realPath, text, mode);
    } finally {
      this.close();
    }
  }

  close(): void {
    if (this.descriptor < 0) return;
    closeSync(this.descriptor);
    // The system hands the number out again, and it must not be written to then.
    this.descriptor = -1;
  }
}

/** The addon of `fs-native-extensions`, which is pinned to 1.5.0 because 1.6.0 crashes Node 20 on loading. */
interface LockAddon {
  /** A length of 0 is the whole file. */
  tryLock(descriptor: number, offset: number, length: number, isExclusive: boolean): void;
}

/** The package's own search for this file would take a tenth of a game's start. */
const ADDON = `../prebuilds/${process.platform}-${process.arch}/fs-native-extensions.node`;
const HELD_BY_ANOTHER = ["EAGAIN", "EACCES", "EBUSY"];

/** `busy` means that another process has the lock. */
function tryLock(descriptor: number): "locked" | "busy" | "unsupported" {
  // The addon is not built for Alpine's C library, and is not safe to load there.
  if (existsSync("/etc/alpine-release")) return "unsupported";
  // Windows locks keep readers out too, so there the lock covers a byte that no log reaches.
  const [offset, length] = process.platform === "win32" ? [2 ** 30, 1] : [0, 0];
  try {
    const load = createRequire(import.meta.url);
    const addon: LockAddon = load(join(load.resolve("fs-native-extensions"), ADDON));
    addon.tryLock(descriptor, offset, length, true);
    return "locked";
  } catch (error) {
    return HELD_BY_ANOTHER.includes(errorCode(error) ?? "") ? "busy" : "unsupported";
  }
}
