import {
  closeSync,
  fstatSync,
  fsyncSync,
  linkSync,
  lstatSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Refusal } from "../../game/refusal.ts";
import { assertNotTooLarge } from "../../log/decode.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  EISDIR: "it is a folder",
  EEXIST: "it exists already, and battle never overwrites: choose another name",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file has reached the size limit",
  ENAMETOOLONG: "the name is too long",
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Runs file operations, and turns the system's error into a refusal that names the file. */
export function onDisk<Result>(verb: "read" | "write", file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error : diskRefusal(verb, file, error as NodeJS.ErrnoException);
  }
}

export function diskRefusal(verb: "read" | "write", file: string, error: NodeJS.ErrnoException): Refusal {
  const code = error.syscall === "mkdir" && error.code === "EEXIST" ? "ENOTDIR" : error.code;
  const cause = CAUSES[code ?? ""] ?? error.message;
  return new Refusal(verb === "read" ? "unreadable" : "unwritable", `cannot ${verb} ${file}: ${cause}`);
}

/** Checks early that a new file can be created at this path. */
export function checkWritable(file: string): void {
  onDisk("write", file, () => {
    if (lstatSync(file, { throwIfNoEntry: false })) throw Object.assign(new Error(), { code: "EEXIST" });
    // A temporary name is used, so that a kill cannot leave an empty file under the real name.
    const temp = tempFileBeside(file);
    writeNew(temp, "");
    rmSync(temp);
  });
}

/** Creates a file atomically: it is either complete or absent, however the process ends. It never overwrites. */
export function createWhole(file: string, text: string): void {
  const temp = tempFileBeside(file);
  writeNew(temp, text);
  try {
    // Unlike a rename, a link fails when the name is taken.
    linkSync(temp, file);
  } catch {
    // FAT and some network disks have no links. Any other cause comes up again here.
    writeNew(file, text);
  } finally {
    rmSync(temp, { force: true });
  }
  syncFolder(dirname(file));
}

/**
 * Puts a new file in the place of an old one, or leaves the old one as it was. The packages for this
 * (`write-file-atomic`, `atomically`) do not notice a partial write, and so truncate the file on a full disk.
 */
export function replaceWhole(file: string, text: string, mode?: number): void {
  const temp = tempFileBeside(file);
  writeNew(temp, text, mode);
  try {
    renameSync(temp, file);
  } finally {
    rmSync(temp, { force: true });
  }
  syncFolder(dirname(file));
}

/** Makes the names in a folder survive a power cut, where the system allows it. */
export function syncFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(folder, "r");
    fsyncSync(descriptor);
  } catch {
    // Windows and some network disks cannot sync a folder. The files' contents are synced all the same.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The name need not be secret, and loading `node:crypto` would slow every command that only reads. */
function tempFileBeside(file: string): string {
  return join(dirname(file), `.battle-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

function writeNew(file: string, text: string, mode?: number): void {
  const descriptor = openSync(file, "wx", mode);
  try {
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
  } catch (error) {
    rmSync(file, { force: true });
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** The bytes of a file, or of standard input for `-`. */
export function readBytes(file: string): Buffer {
  return onDisk("read", file, () => {
    const descriptor = file === "-" ? 0 : openSync(file, "r");
    try {
      return readAll(descriptor, file);
    } finally {
      if (file !== "-") closeSync(descriptor);
    }
  });
}

function readAll(descriptor: number, file: string): Buffer {
  const { size } = fstatSync(descriptor);
  const chunks: Buffer[] = [];
  let chunk = Buffer.alloc(0);
  // A pipe or a device has no size, so the limit is checked while reading too.
  for (let total = 0; ; ) {
    assertNotTooLarge(file, Math.max(size, total));
    if (chunk.length === 0) chunk = Buffer.allocUnsafe(size > total ? size + 1 : 65_536);
    const count = readSome(descriptor, chunk);
    if (count === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, count));
    chunk = chunk.subarray(count);
    total += count;
  }
}

function readSome(descriptor: number, chunk: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, chunk);
    } catch (error) {
      // Windows ends a pipe with an error; a non-blocking one may simply have nothing yet.
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
