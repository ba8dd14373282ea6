import type { Site } from "../../net/listener.ts";
import { gamePage } from "../../ui/browser/page.tsx";
import { pageAssets } from "./page-assets.ts";

/** What a host serves to a guest's browser. */
export function hostSite(url?: string): Site {
  return { url, page: (hostKey) => gamePage(pageAssets(), { hostKey }) };
}
