/** The browser that the tests and benchmarks drive. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

export function programNamed(...names: string[]): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

export const chromiumPath: string | undefined =
  process.env.CHROMIUM ?? programNamed("chromium", "chromium-browser", "google-chrome");

/** Names under .test lead to loopback, and make a page that is no secure context. No other name leads anywhere. */
const NAMES = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath, args: ["--disable-quic", NAMES] });
}

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
