import { relative } from "node:path";

/** A path as one would type it. */
export function shellPath(path: string): string {
  const near = relative(".", path);
  return shellWord(near.startsWith("..") || near.startsWith("-") ? path : near);
}

export function shellWord(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
