/** Takes an entrant's logs out of a run, into a folder of their own, in a way that a kill cannot leave half done. */
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { errorCode, onDisk, readBytes, replaceWhole, syncFolder } from "../platform/node/files.ts";
import { logsIn } from "./folder.ts";
import { parseLogName, placeOf } from "./log-names.ts";
import { isInShard, type Schedule, type Shard } from "./schedule.ts";

const ASIDE = "replaced";
/** A list of the logs that are being moved into its folder. It is deleted when they have all arrived. */
const TO_MOVE = ".to-move";

export interface LogsToSetAside {
  readonly label: string;
  readonly files: string[];
}

/** The logs that the plan sets aside. A shard takes only its own, since another may have played its games anew. */
export function logsToSetAside(schedule: Schedule, shard: Shard): LogsToSetAside[] {
  const { out, numbered, setAside = [] } = schedule.plan;
  const leaving = setAside.map((label): LogsToSetAside => ({ label, files: [] }));
  for (const { file, log } of out && leaving.length > 0 ? logsIn(out) : []) {
    const owner = leaving.find(({ label }) => placeOf(log, numbered).labels.includes(label));
    if (!owner) continue;
    const index = schedule.indexOf(log);
    if (index < 0 || isInShard(index, shard)) owner.files.push(file.normalize());
  }
  return leaving.filter(({ files }) => files.length > 0);
}

export function wasSetAside(folder: string, label: string): boolean {
  return existsSync(join(folder, ASIDE, `${label}-1`));
}

/** Returns the new folder. */
export function setAside(folder: string, label: string, files: readonly string[]): string {
  const aside = onDisk("write", folder, () => {
    const made = newFolder(join(folder, ASIDE), label);
    replaceWhole(join(made, TO_MOVE), files.join("\n"));
    return made;
  });
  finishSettingAside(folder);
  return aside;
}

/** Keeps a damaged log whose game is about to be played again. Returns the name of its new folder. */
export function setAsideDamaged(folder: string, file: string): string {
  return onDisk("write", folder, () => {
    const aside = newFolder(join(folder, ASIDE), basename(file, ".jsonl"));
    renameSync(join(folder, file), join(aside, file));
    return basename(aside);
  });
}

/** The logs that a killed run had not yet moved. They no longer count. */
export function stillToMove(folder: string): string[] {
  return unfinished(folder).flatMap((aside) => toMoveInto(aside, folder));
}

export function finishSettingAside(folder: string): void {
  for (const aside of unfinished(folder)) {
    onDisk("write", aside, () => {
      for (const file of toMoveInto(aside, folder)) {
        // Another shard may be moving the same files, and may even have played the game again.
        unless(
          "ENOENT",
          () => existsSync(join(aside, file)) || renameSync(join(folder, file), join(aside, file)),
        );
      }
      for (const each of [aside, folder]) syncFolder(each);
      rmSync(join(aside, TO_MOVE), { force: true });
    });
  }
}

function unfinished(folder: string): string[] {
  const root = join(folder, ASIDE);
  if (!existsSync(root)) return [];
  return onDisk("read", root, () => readdirSync(root))
    .map((name) => join(root, name))
    .filter((aside) => existsSync(join(aside, TO_MOVE)));
}

function toMoveInto(aside: string, folder: string): string[] {
  return readBytes(join(aside, TO_MOVE))
    .toString()
    .split("\n")
    .filter((file) => parseLogName(file) && existsSync(join(folder, file)) && !existsSync(join(aside, file)));
}

function newFolder(root: string, label: string): string {
  mkdirSync(root, { recursive: true });
  for (let number = 1; ; number++) {
    const path = join(root, `${label}-${number}`);
    if (unless("EEXIST", () => mkdirSync(path))) return path;
  }
}

/** Returns false if the work fails with this code. */
function unless(code: string, work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (errorCode(error) === code) return false;
    throw error;
  }
}
