/** A temporary copy of a bot's folder, for one process to work in. */

import { constants, cpSync, lstatSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { unlessFailing } from "../../game/tasks.ts";
import { Forfeit } from "../agent.ts";

const MOST_MIB = 256;

/** `hidden` are relative paths that are left out. */
export function copyFolder(folder: string, hidden: readonly string[] = []): string {
  const original = realpathSync(folder);
  const copy = mkdtempSync(join(tmpdir(), "battle-bot-"));
  let bytes = 0;
  const isWanted = (path: string): boolean => {
    if (hidden.includes(relative(original, path))) return false;
    const stats = lstatSync(path);
    bytes += stats.size;
    if (bytes > MOST_MIB * 2 ** 20)
      throw new Error(`it holds over ${MOST_MIB} MiB, the limit with --same-fleets`);
    return stats.isFile() || stats.isDirectory() || stats.isSymbolicLink();
  };
  try {
    const mode = constants.COPYFILE_FICLONE;
    cpSync(original, copy, {
      recursive: true,
      verbatimSymlinks: true,
      preserveTimestamps: true,
      mode,
      filter: isWanted,
    });
    return copy;
  } catch (error) {
    removeCopy(copy);
    throw new Forfeit("exit", `its folder could not be copied: ${(error as Error).message}`);
  }
}

export function removeCopy(copy: string): void {
  // A bot can make its files hard to remove. That must not stop a contest, and no bot is given them again.
  unlessFailing(() => rmSync(copy, { recursive: true, force: true, maxRetries: 3 }));
}
