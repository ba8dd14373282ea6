import { readFileSync } from "node:fs";

/** The page's built script and style sheet, which lie beside the command. */
export function pageAssets(): { script: string; style: string } {
  const read = (name: string): string => readFileSync(new URL(name, import.meta.url), "utf8");
  return { script: read("page.js"), style: read("page.css") };
}
