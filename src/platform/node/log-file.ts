import { isUtf8 } from "node:buffer";
import { existsSync, fstatSync, fsyncSync, ftruncateSync, readSync, rmSync, writeSync } from "node:fs";
import type { GameEvent, Secrets } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { formatLog } from "../../log/format.ts";
import { parseReading, type Reading } from "../../log/parse.ts";
import { logName, type OpenLog } from "../../referee/open-log.ts";
import { createWhole, onDisk, readBytes } from "./files.ts";
import { LockedFile } from "./lock.ts";
import { dropSecrets, saveSecrets, secretsPath } from "./secrets-file.ts";

const NEWLINE = 0x0a;

/** A log that this process alone may append to. */
export class LogFile implements OpenLog {
  /** Where the last whole event ends. */
  private length = 0;
  private lineIsOpen = false;
  /** The bytes of a torn line after that. */
  private tornLength = 0;

  private constructor(
    readonly path: string,
    private locked: LockedFile,
  ) {}

  /** A new log that opens with these events. It never overwrites. */
  static create(path: string, events: readonly GameEvent[]): LogFile {
    const text = formatLog(events);
    const file = onDisk("write", path, () => {
      createWhole(path, text);
      return new LogFile(path, LockedFile.open(path));
    });
    file.length = Buffer.byteLength(text);
    return file;
  }

  /** Locks a log and then reads it, so that nothing can come between. The file is not changed. */
  static reopen(path: string): { file: LogFile; reading: Reading } {
    const file = onDisk("write", path, () => new LogFile(path, LockedFile.open(path)));
    try {
      const bytes = readBytes(path);
      const reading = parseReading(bytes);
      file.length = reading.fault?.code === "torn" ? bytes.lastIndexOf(NEWLINE) + 1 : bytes.length;
      file.tornLength = bytes.length - file.length;
      file.lineIsOpen = bytes[file.length - 1] !== NEWLINE;
      const appendable = reading.appendable && isUtf8(bytes.subarray(0, file.length));
      return { file, reading: { ...reading, appendable } };
    } catch (error) {
      file.close();
      throw error;
    }
  }

  cutTornLine(): void {
    if (this.tornLength === 0) return;
    onDisk("write", this.path, () => {
      this.assertUnchanged();
      ftruncateSync(this.locked.descriptor, this.length);
    });
    this.tornLength = 0;
  }

  /** Returns once the events are on the disk. If they cannot be, the log is left as it was. */
  append(events: readonly GameEvent[]): void {
    const bytes = Buffer.from((this.lineIsOpen ? "\n" : "") + formatLog(events));
    this.cutTornLine();
    onDisk("write", this.path, () => {
      if (!this.locked.isStillAtPath) this.restoreAtPath();
      this.assertUnchanged();
      try {
        for (let done = 0; done < bytes.length; ) {
          done += writeSync(this.locked.descriptor, bytes, done, bytes.length - done, this.length + done);
        }
        fsyncSync(this.locked.descriptor);
      } catch (error) {
        ftruncateSync(this.locked.descriptor, this.length);
        throw error;
      }
    });
    this.length += bytes.length;
    this.lineIsOpen = false;
  }

  keepSecrets(secrets: Secrets): void {
    saveSecrets(this.path, secrets);
  }

  dropSecrets(): void {
    dropSecrets(this.path);
  }

  close(): void {
    this.locked.close();
  }

  /** A disk without locks lets a second writer in. Whichever comes later must not write over the other's events. */
  private assertUnchanged(): void {
    if (fstatSync(this.locked.descriptor).size !== this.length + this.tornLength)
      throw new Refusal("locked", `another process has written to ${this.path}: resume it to go on`);
  }

  /** The log was deleted or moved in play, or an editor or a sync tool has put another file in its place. */
  private restoreAtPath(): void {
    const { realPath, descriptor } = this.locked;
    const bytes = Buffer.alloc(this.length);
    readSync(descriptor, bytes, 0, bytes.length, 0);
    if (!existsSync(realPath)) createWhole(realPath, bytes.toString());
    if (!readBytes(realPath).equals(bytes)) {
      const rescued = realPath.replace(/(\.jsonl)?$/, `-${logName(new Date())}`);
      createWhole(rescued, bytes.toString());
      throw new Refusal("unwritable", `another file has taken the place of ${this.path}: resume ${rescued}`);
    }
    this.locked.close();
    this.locked = LockedFile.open(realPath);
  }
}

/** Deletes a log and its secrets. It refuses a game that is being played. */
export function deleteGame(path: string): void {
  const { file } = LogFile.reopen(path);
  try {
    onDisk("write", path, () => {
      rmSync(path);
      rmSync(secretsPath(path), { force: true });
    });
  } finally {
    file.close();
  }
}
