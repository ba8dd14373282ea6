import { relative } from "node:path";
import { shellWord } from "../../players/bots/launch.ts";

/** A path as one would type it. */
export function shellPath(path: string): string {
  const near = relative(".", path);
  return shellWord(near.startsWith("..") || near.startsWith("-") ? path : near);
}
