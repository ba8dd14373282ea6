import { relative } from "node:path";

/** A path as one would type it. */
export function shellPath(path: string): string {
  const near = relative(".", path);
  const shortest = near.startsWith("..") || near.startsWith("-") ? path : near;
  if (/^[\w./:@+-]+$/.test(shortest)) return shortest;
  return process.platform === "win32" ? `"${shortest}"` : `'${shortest.replaceAll("'", "'\\''")}'`;
}
