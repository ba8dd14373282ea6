import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);

/** In CI a missing browser is a failure. */
export const hasBrowser = !!(executablePath || process.env.CI);

export const launchBrowser = () => chromium.launch({ executablePath, args: ["--disable-quic"] });
