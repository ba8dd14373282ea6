import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { PLAN_FILE } from "../../arena/plan-file.ts";
import { Refusal } from "../../game/refusal.ts";
import { kindOfPath } from "../../players/bots/launch.ts";
import { onDisk } from "./files.ts";

/** The file itself, or all that is in a folder, at any depth and in the order of the names. */
export function filesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const names = onDisk("read", path, () => readdirSync(path, { recursive: true, encoding: "utf8" }));
  return names.sort().map((name) => join(path, name));
}

/** The file itself, whatever its name, or the logs in a folder. The plan of an arena is no log. */
export function logsAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const files = filesAt(path).filter((file) => /\.jsonl?$/i.test(file) && basename(file) !== PLAN_FILE);
  if (files.length === 0) throw new Refusal("empty", `${path} holds no .jsonl or .json files`);
  return files;
}

function isFolder(path: string): boolean {
  return path !== "-" && kindOfPath(path) === "folder";
}
