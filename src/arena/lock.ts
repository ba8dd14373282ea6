/** Keeps two runs from writing to one folder at once, unless they are separate shards of the same run. */

import { randomBytes, randomInt } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../game/refusal.ts";
import { errorCode, onDisk } from "../platform/node/files.ts";
import { LockedFile } from "../platform/node/lock.ts";
import { overlap, type Plan, type Shard } from "./schedule.ts";
import { digestOf } from "./seeds.ts";

/** Each run holds an empty file of its own, whose name gives the run, the shard and the owner. */
const LOCK_NAME = /^\.running-(\w+)-(\d+)of(\d+)-(\w+)\.lock$/;
/** The machine, the process and a random part. The files of version 1.1 have only the last. */
const OWNER = /^([\da-f]+)_(\d+)_/;
/** Two runs that start together may each give way to the other, so both try again after a random pause. */
const ATTEMPTS = 5;
const LONGEST_PAUSE_MS = 60;

/** Makes the folder, locks it, and returns a function that unlocks it. The lock also ends with the process. */
export async function lockFolder(folder: string, plan: Plan, shard: Shard): Promise<() => void> {
  const { entrants, rules, seed, sameFleets, gauntlet } = plan;
  const labels = entrants.map(({ label }) => label);
  const run = digestOf(labels, rules, seed, sameFleets, !!gauntlet).slice(0, 12);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const unlock = onDisk("write", folder, () => tryLockFolder(folder, run, shard));
    if (unlock) return unlock;
    await sleep(randomInt(LONGEST_PAUSE_MS));
  }
  throw new Refusal(
    "locked",
    `another run is writing to ${folder}: wait for it to end, or choose another --out. If it was killed, delete its .running-*.lock file there`,
  );
}

/** Takes its own lock before it looks for others, so that of any two runs at least one sees the other. */
function tryLockFolder(folder: string, run: string, shard: Shard): (() => void) | undefined {
  mkdirSync(folder, { recursive: true });
  const owner = [thisMachine(), process.pid, randomBytes(6).toString("hex")].join("_");
  const own = `.running-${run}-${shard.join("of")}-${owner}.lock`;
  writeFileSync(join(folder, own), "", { flag: "wx" });
  let file: LockedFile | undefined;
  const unlock = (): void => {
    process.off("exit", unlock);
    remove(join(folder, own), file);
  };
  process.on("exit", unlock);
  file = tryLock(join(folder, own));

  const isRival = (name: string): boolean => {
    const [, itsRun, part, parts, itsOwner] = LOCK_NAME.exec(name) ?? [];
    if (!itsRun || name === own || removeIfAbandoned(join(folder, name), itsOwner)) return false;
    return itsRun !== run || overlap(shard, [Number(part), Number(parts)]);
  };
  const names = file ? readdirSync(folder) : [];
  // Another run may have taken the file for abandoned, in the moment before it was locked.
  if (names.includes(own) && !names.some(isRival)) return unlock;
  unlock();
  return undefined;
}

/** Returns whether the file is gone. A killed run leaves one that no one holds. */
function removeIfAbandoned(path: string, owner: string): boolean {
  const file = tryLock(path);
  if (!file) return !existsSync(path);
  const isAbandoned = file.hasLock || !mayBeRunning(owner);
  if (isAbandoned) remove(path, file);
  else file.close();
  return isAbandoned;
}

/** For a disk without locks. A process on another machine cannot be looked for, so it counts as running. */
function mayBeRunning(owner: string): boolean {
  const [, machine, pid] = OWNER.exec(owner) ?? [];
  if (machine !== thisMachine()) return machine !== undefined;
  // A container that is started again gives its process the id of the one that was killed.
  if (Number(pid) === process.pid) return false;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

function thisMachine(): string {
  return digestOf(hostname()).slice(0, 8);
}

/** Undefined if the file is locked by another process, or is gone. */
function tryLock(path: string): LockedFile | undefined {
  try {
    return LockedFile.open(path);
  } catch (error) {
    if (errorCode(error) === "locked" || errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** Deletes the file before unlocking it, so that no one can lock a file that is about to be deleted. */
function remove(path: string, file?: LockedFile): void {
  try {
    rmSync(path, { force: true });
  } finally {
    file?.close();
  }
}
