import { readFileSync } from "node:fs";

/** A built script or style sheet, which lies beside the command. */
export function builtAsset(name: string): string {
  return readFileSync(new URL(name, import.meta.url), "utf8");
}

export function pageAssets(): { script: string; style: string } {
  return { script: builtAsset("page.js"), style: builtAsset("page.css") };
}
