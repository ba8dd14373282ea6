import { readFileSync } from "node:fs";
import type { Site } from "../../net/listener.ts";
import { gamePage } from "../../ui/browser/page.tsx";

/** A built script or style sheet, which lies beside the command. */
export function builtAsset(name: string): string {
  return readFileSync(new URL(name, import.meta.url), "utf8");
}

export function pageAssets(): { script: string; style: string } {
  return { script: builtAsset("page.js"), style: builtAsset("page.css") };
}

/** What a host serves to a guest's browser. */
export function hostSite(url?: string): Site {
  return { url, page: (hostKey) => gamePage(pageAssets(), { hostKey }) };
}
