/** Finds the submissions in a folder, and the file that starts each. */

import { readdirSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { Refusal } from "../../game/refusal.ts";
import { unlessFailing } from "../../game/tasks.ts";
import { onDisk } from "../../platform/node/files.ts";
import { interpreterOf, kindOfPath } from "../../players/bots/launch.ts";
import { byName } from "./names.ts";

/** Files and folders that archivers and tools add, which are not part of a submission. */
export const IGNORED_NAMES = /^(\.|__MACOSX$|__pycache__$|node_modules$)/;
/** The names of a file that starts a bot, without its extension. The likeliest is first. */
const STARTING_NAMES = ["run", "bot", "main"];
/** The best rank of a program with another name. */
const ANY_NAME = 2 * STARTING_NAMES.length;

/** The folders of the submissions in this one, or undefined if it is one submission itself. */
export function submissionsIn(folder: string, logs?: string): string[] | undefined {
  const own = bestRankIn(folder);
  if (own === 0) return undefined;
  const paths = namesIn(folder, "folder")
    .map((name) => join(folder, name))
    .filter((path) => !logs || resolve(path) !== resolve(logs));
  const ranks = paths.map(bestRankIn);
  // The organiser may keep a script of their own beside the submissions.
  const looksLikeClass = ranks.filter((rank) => rank < ANY_NAME).length > 1;
  if (own < Math.min(...ranks) && !looksLikeClass) return undefined;
  if (ranks.some(Number.isFinite)) return paths;
  throw new Refusal(
    "usage",
    `${folder} holds no submission: give each entrant a folder in it, with a file such as run or bot.py that starts the bot`,
  );
}

export function startingFileIn(folder: string): string {
  const files = namesIn(folder, "file");
  const best = Math.min(...files.map(rankOf));
  const likeliest = files.filter((file) => Number.isFinite(best) && rankOf(file) === best);
  if (likeliest.length === 1) return likeliest[0];
  throw new Refusal(
    "bot",
    likeliest.length === 0
      ? `${folder} has no file called run, and no program such as bot.py`
      : `${folder} could be started by ${likeliest.slice(0, 3).join(" or ")}: add a file called run that starts the bot`,
  );
}

/** Lower for a file that is likelier to start a bot, and infinite for one that is no program. */
function rankOf(file: string): number {
  const { name, ext } = parse(file.toLowerCase());
  const named = STARTING_NAMES.indexOf(name);
  const isWindows = process.platform === "win32";
  const isNative = isWindows ? [".cmd", ".bat", ".exe"].includes(ext) : named >= 0 && ext === "";
  if (!isNative && !interpreterOf(file) && file !== "run") return Number.POSITIVE_INFINITY;
  // Of files with one name, the one that needs no interpreter was probably written to start the other.
  return (named < 0 ? ANY_NAME : 2 * named) + (isNative ? 0 : 1);
}

/** One folder that cannot be read should not stop a contest. `startingFileIn` says what is wrong with it. */
function bestRankIn(folder: string): number {
  return unlessFailing(() => Math.min(...namesIn(folder, "file").map(rankOf))) ?? Number.POSITIVE_INFINITY;
}

function namesIn(folder: string, kind: "file" | "folder"): string[] {
  return onDisk("read", folder, () => readdirSync(folder))
    .filter((name) => !IGNORED_NAMES.test(name) && kindOfPath(join(folder, name)) === kind)
    .sort(byName);
}
