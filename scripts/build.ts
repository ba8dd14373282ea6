import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { minifySync } from "rolldown/utils";
import { generate } from "./generate.ts";

const BATTLE = "dist/battle.cjs";
const COMMAND = "dist/command.cjs";
/** Bundled for a quick start, but for the packages that load files of their own. */
const forCommand: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  minify: true,
  external: ["blessed", "tinypool", "ws"],
};

/** The library shares xstate with its user, so its dependencies stay outside. */
async function buildLibrary(): Promise<void> {
  await build({
    bundle: true,
    format: "esm",
    platform: "neutral",
    target: "es2023",
    // One shared chunk, so that both entries have the same `Refusal`.
    splitting: true,
    entryPoints: ["src/index.ts", "src/node.ts"],
    outdir: "dist",
    packages: "external",
  });
  const types =
    "src/index.ts src/node.ts --ignoreConfig --noCheck --strict --types node --module nodenext --declaration --emitDeclarationOnly --rootDir . --outDir dist/types";
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...types.split(" ")], {
    stdio: "inherit",
  });
}

/** `src/cli/launch.ts` supplies `bundleUrl`. */
async function buildCommand(): Promise<void> {
  await build({
    ...forCommand,
    entryPoints: ["src/cli/main.ts"],
    outfile: COMMAND,
    define: { "import.meta.url": "bundleUrl" },
    // A script from the code cache cannot use `import()`, so each becomes a `require`.
    supported: { "dynamic-import": false },
  });
  // esbuild leaves regular expressions as written, and one wide character makes the whole text slow to read.
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(COMMAND, readFileSync(COMMAND, "utf8").replace(/[\u0080-\uffff]/g, escaped));
  await build({ ...forCommand, entryPoints: ["src/arena/worker.ts"], outfile: "dist/arena-worker.cjs" });
  await build({
    ...forCommand,
    entryPoints: ["src/platform/node/odds-worker.ts"],
    outfile: "dist/odds-worker.cjs",
  });
  await build({
    ...forCommand,
    entryPoints: ["src/platform/node/summary-worker.ts"],
    outfile: "dist/summary-worker.cjs",
  });
  // An old Node has to parse the launcher, to be told that it is too old.
  await build({
    ...forCommand,
    entryPoints: ["src/cli/launch.ts"],
    outfile: BATTLE,
    minify: false,
    target: "node12",
  });
  chmodSync(BATTLE, 0o755);
}

/** One function, from whose text the page starts its workers: see `src/platform/browser/workers.ts`. */
async function buildPage(): Promise<void> {
  const target = ["chrome111", "firefox121", "safari16.4"];
  const forPage: BuildOptions = { bundle: true, minify: true, target, outdir: "dist" };
  await build({
    ...forPage,
    entryPoints: { page: "src/ui/browser/styles/index.css", site: "src/ui/site/site.css" },
  });
  const { outputFiles = [] } = await build({
    ...forPage,
    entryPoints: ["src/platform/browser/main.ts"],
    write: false,
  });
  // A second minifier takes another 5 kB off the gzipped page.
  const { code, errors } = minifySync("page.js", outputFiles[0].text, { compress: { target } });
  if (errors.length > 0 || /<\/script|<!--/i.test(code)) throw new Error("the script cannot go into a page");
  writeFileSync("dist/page.js", `(function battle(){${code}})()`);
}

/** The cache for games holds their start, which a person waits for, and not their review. */
function fillCodeCaches(): void {
  const home = mkdtempSync(join(tmpdir(), "battle-build-"));
  const env = { ...process.env, BATTLE_HOME: home, BATTLE_WRITE_CODE_CACHE: "1", TERM: "xterm" };
  // Passes the pipes off as a terminal, for the full screen.
  const terminal = join(home, "terminal.cjs");
  writeFileSync(
    terminal,
    `Object.assign(process.stdin, { isTTY: true, setRawMode() { return this; } });
    Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });`,
  );
  for (const words of [
    [BATTLE],
    ["--require", terminal, BATTLE],
    [BATTLE, "show", "fixtures/example-classic.jsonl"],
  ])
    execFileSync(process.execPath, words, { env, input: "a1\n", stdio: "pipe" });
  rmSync(home, { recursive: true });
}

await generate();
rmSync("dist", { recursive: true, force: true });
await buildLibrary();
await buildCommand();
await buildPage();
fillCodeCaches();
