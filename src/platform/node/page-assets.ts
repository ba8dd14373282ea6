import { readFileSync } from "node:fs";
import type { Site } from "../../net/listener.ts";
import { INSTALL_PATHS, MANIFEST, SERVICE_WORKER } from "../../ui/browser/install.ts";
import { gamePage } from "../../ui/browser/page.tsx";

/** A built script or style sheet, which lies beside the command. */
export function builtAsset(name: string): string {
  return readFileSync(new URL(name, import.meta.url), "utf8");
}

export function pageAssets(name: "page" | "host-page" | "club-page" = "page"): {
  script: string;
  style: string;
} {
  return {
    script: builtAsset(`${name}.js`),
    style: builtAsset(name === "club-page" ? "club-page.css" : "page.css"),
  };
}

/** What a host serves to a guest's browser. */
export function hostSite(url?: string): Site {
  return { url, page: (hostKey) => gamePage(pageAssets("host-page"), { hostKey }) };
}

/** What a server offers beside a page that `isInstallable`, by path. */
export function installFiles(): Map<string, { type: string; body: string | Buffer }> {
  return new Map([
    [INSTALL_PATHS.manifest, { type: "application/manifest+json", body: JSON.stringify(MANIFEST) }],
    [INSTALL_PATHS.serviceWorker, { type: "text/javascript", body: SERVICE_WORKER }],
    [INSTALL_PATHS.icon, { type: "image/png", body: readFileSync(new URL("icon.png", import.meta.url)) }],
  ]);
}
