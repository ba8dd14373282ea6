import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A comment with the licence of each package that these bundled files are from. It is empty if none is. */
export function licenceNotices(bundledFiles: readonly string[]): string {
  const folders = bundledFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  if (folders.length === 0) return "";
  const notices = [...new Set(folders)].sort().map(noticeOf).join("\n\n").replaceAll("*/", "* /");
  return `\n/*! This file contains these packages, under their own licences.\n\n${notices}\n*/\n`;
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  const { name, version } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file, so it cannot be bundled`);
  // A browser changes CRLF in a script, whose hash then no longer fits the page's policy.
  return `== ${name} ${version} ==\n\n${files.map(read).join("\n").replaceAll("\r", "").trim()}`;
}
