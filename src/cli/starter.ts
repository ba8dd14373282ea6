import { fileURLToPath } from "node:url";
import { readBytes } from "../disk/files.ts";

export function run(language: "python" | "javascript"): void {
  // Relative to the bundle in dist/.
  const file = new URL(`../docs/starters/bot.${language === "python" ? "py" : "mjs"}`, import.meta.url);
  process.stdout.write(readBytes(fileURLToPath(file)));
}
