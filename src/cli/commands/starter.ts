import { fileURLToPath } from "node:url";
import { readBytes } from "../../platform/node/files.ts";

const FILES = { python: "bot.py", javascript: "bot.mjs", llm: "llm.mjs", sandbox: "sandbox.sh" };

export function run(kind: keyof typeof FILES): void {
  // Relative to the bundle in dist/.
  const file = new URL(`../docs/starters/${FILES[kind]}`, import.meta.url);
  process.stdout.write(readBytes(fileURLToPath(file)));
}
