// Installs and builds, each only when needed, so that `npm start` works on a fresh clone.
// Plain JavaScript, because it runs before anything is installed, and on any Node.
import "../src/cli/check-node.cjs";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const modified = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

function run(command) {
  // Standard input and output belong to the game that may follow.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status || 1);
}

const installing = process.env.npm_lifecycle_event === "prepare";
const outdated = !installing && modified("package-lock.json") > modified("node_modules/.package-lock.json");
if (outdated || !existsSync("node_modules/tsx")) {
  // The flags undo what a global install from a git URL hands down.
  run(
    "npm ci --global=false --location=project --prefix . --include=dev --ignore-scripts --no-audit --no-fund",
  );
}

const sources = [
  "package.json",
  "package-lock.json",
  ...["src", "machines", "schemas", "scripts"].flatMap(filesIn),
];
// Written last, since a build that fails or is killed may leave any of its files.
const STAMP = "dist/.built";
const built = modified(STAMP);
if (process.argv.includes("--force") || sources.some((path) => modified(path) > built)) {
  if (built) unlinkSync(STAMP);
  run("node node_modules/tsx/dist/cli.mjs scripts/build.ts");
  writeFileSync(STAMP, "");
}
