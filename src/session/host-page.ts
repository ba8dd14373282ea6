import { pageAssets } from "../disk/page-assets.ts";
import type { Site } from "../net/listener.ts";
import { gamePage } from "../ui/web/page.tsx";

/** What a host serves to a guest's browser. */
export function hostSite(url?: string): Site {
  return { url, page: (hostKey) => gamePage(pageAssets(), { hostKey }) };
}
