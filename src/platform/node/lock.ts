import { closeSync, fstatSync, openSync, realpathSync, statSync } from "node:fs";
import { Refusal } from "../../game/refusal.ts";
import { claim, claimsOn, withdraw } from "./claim.ts";
import { replaceWhole } from "./files.ts";
import { isListedAsLocked, trySystemLock } from "./system-lock.ts";

/** An open file that this process alone may write. The lock is free when the process ends, however it ends. */
export class LockedFile {
  private ownClaim?: string;

  private constructor(
    readonly realPath: string,
    public descriptor: number,
  ) {}

  static open(path: string): LockedFile {
    const file = new LockedFile(realpathSync.native(path), openSync(path, "r+"));
    try {
      file.lock(path);
      if (file.hasItsName) return file;
    } catch (error) {
      file.close();
      throw error;
    }
    // The file was replaced between the opening and the lock.
    file.close();
    return LockedFile.open(path);
  }

  get hasItsName(): boolean {
    return fstatSync(this.descriptor).ino === statSync(this.realPath, { throwIfNoEntry: false })?.ino;
  }

  /** Takes one kind of lock before it looks for both, so that of any two writers at least one sees the other. */
  private lock(path: string): void {
    const system = trySystemLock(this.descriptor);
    if (system === "unavailable") this.ownClaim = claim(this.realPath);
    const rival = claimsOn(this.realPath).find((each) => each.path !== this.ownClaim);
    if (rival?.isForeign)
      throw new Refusal(
        "locked",
        `${path} is locked from another machine or container: quit battle there, or if it has ended, delete ${rival.path}`,
      );
    if (rival || system === "busy" || (system === "unavailable" && isListedAsLocked(this.descriptor)))
      throw new Refusal("locked", `${path} is being played in another process: quit that game first`);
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
    if (this.ownClaim) withdraw(this.ownClaim);
  }
}
