import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  copyFileSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { minifySync } from "rolldown/utils";
import manifest from "../package.json" with { type: "json" };
import { SMALL_BUNDLES } from "../src/cli/bundles.ts";
import { WORKER_MODULES } from "../src/platform/node/thread.ts";
import { generate } from "./generate.ts";
import { licenceNotices } from "./licences.ts";

const BATTLE = "dist/battle.cjs";

/** Node 20's `TextDecoder` reads Windows-1252 as Latin-1, and so loses Š and ’. Bundles for Node bring a correct one. */
const STANDARD_DECODER: Plugin = {
  name: "standard-decoder",
  setup: ({ onLoad }) =>
    onLoad({ filter: /node_modules.ensure-string.*\.js$/ }, ({ path }) => ({
      contents: `import { TextDecoder } from "@exodus/bytes/encoding-lite.js";${readFileSync(path, "utf8")}`,
    })),
};

/**
 * Blessed is bundled, so that it starts from the code cache too. It still reads the terminal's description from its
 * own folder. Its index, which only a function that we replace would load, stays out. So does Node's `assert`,
 * which is slow to load.
 */
const BLESSED: Plugin = {
  name: "blessed",
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /node_modules.blessed.lib.tput\.js$/ }, ({ path }) => ({
      contents: `const __dirname = require("node:path").dirname(require.resolve("blessed/lib/tput.js"));${readFileSync(path, "utf8")}`,
    }));
    onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      /blessed.lib.unicode/.test(importer) ? { path: "blessed", external: true } : undefined,
    );
    onResolve({ filter: /^assert$/ }, ({ importer }) =>
      /blessed.lib/.test(importer) ? { path: "assert", namespace: "blessed" } : undefined,
    );
    onLoad({ filter: /^assert$/, namespace: "blessed" }, () => ({
      contents: `const ok = (value) => { if (!value) throw new Error("an assertion failed in blessed"); };
        module.exports = Object.assign(ok, { ok, equal: (a, b) => ok(a == b) });`,
    }));
  },
};

/** Only a club loads these. In the bundle they would slow down the start of every command. */
const SERVER_PACKAGES = [
  "fastify",
  "@fastify/websocket",
  "kysely",
  "libsql",
  "pg",
  "lru-cache",
  "glicko2-lite",
];

/** Bundled for a quick start, but for the packages that load files of their own. */
const forCommand: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  minify: true,
  external: ["ws", ...SERVER_PACKAGES],
  plugins: [STANDARD_DECODER, BLESSED],
  logOverride: { "require-resolve-not-external": "silent" },
};

/** Each file that is written ends with the licences of the packages in it. */
async function bundle(options: BuildOptions): Promise<void> {
  const { metafile } = await build({ ...options, metafile: true });
  for (const [file, { inputs }] of Object.entries(metafile.outputs))
    appendFileSync(file, licenceNotices(Object.keys(inputs)));
}

/** The library shares xstate with its user, so its dependencies stay outside. All other packages are for development. */
async function buildLibrary(): Promise<void> {
  await bundle({
    bundle: true,
    format: "esm",
    platform: "neutral",
    target: "es2023",
    // One shared chunk, so that both entries have the same `Refusal`.
    splitting: true,
    entryPoints: ["src/index.ts", "src/node.ts"],
    outdir: "dist",
    external: ["node:*", ...Object.keys(manifest.dependencies)],
    plugins: [STANDARD_DECODER],
  });
  const types =
    "src/index.ts src/node.ts --ignoreConfig --noCheck --strict --types node --module nodenext --declaration --emitDeclarationOnly --rootDir . --outDir dist/types";
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...types.split(" ")], {
    stdio: "inherit",
  });
}

/** One function, which `src/cli/launch.ts` calls. Given some commands, it has the code of no others. */
async function buildCommandBundle(name: string, commands?: readonly string[]): Promise<void> {
  const outfile = `dist/${name}.cjs`;
  const leaveOutOthers: Plugin = {
    name: "leave-out-others",
    setup: ({ onResolve }) =>
      onResolve({ filter: /^\.\.\/commands\// }, ({ path }) =>
        commands?.includes(basename(path, ".ts")) === false ? { external: true } : undefined,
      ),
  };
  await bundle({
    ...forCommand,
    plugins: [STANDARD_DECODER, BLESSED, leaveOutOthers],
    entryPoints: ["src/cli/main.ts"],
    outfile,
    banner: { js: "(function (require, bundleUrl) {" },
    footer: { js: "})" },
    define: { "import.meta.url": "bundleUrl" },
    // A script from the code cache cannot use `import()`, so each becomes a `require`.
    supported: { "dynamic-import": false },
  });
  // esbuild leaves regular expressions as written, and one wide character makes the whole text slow to read.
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(outfile, readFileSync(outfile, "utf8").replace(/[\u0080-\uffff]/g, escaped));
}

async function buildCommand(): Promise<void> {
  await buildCommandBundle("command");
  for (const [name, commands] of Object.entries(SMALL_BUNDLES)) await buildCommandBundle(name, commands);
  for (const [name, file] of Object.entries(WORKER_MODULES)) {
    const contents = `import * as work from "./${file}";
      import { workerData } from "node:worker_threads";
      import { serve } from "./src/platform/thread.ts";
      serve(work, workerData);`;
    await bundle({
      ...forCommand,
      stdin: { contents, resolveDir: "." },
      outfile: `dist/${name}-worker.cjs`,
    });
  }
  // Only `battle mcp` loads this, so that the SDK slows no other command down.
  await bundle({
    ...forCommand,
    entryPoints: ["src/mcp/server.ts"],
    outfile: "dist/mcp.cjs",
    // `createRequire` takes a path as well as a URL.
    define: { "import.meta.url": "__filename" },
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

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
const forPage: BuildOptions = { bundle: true, minify: true, target: BROWSERS, outdir: "dist" };

/** A host and a club serve scripts of their own, so that the ordinary page carries no network code. */
async function buildPages(): Promise<void> {
  await build({
    ...forPage,
    entryPoints: {
      page: "src/ui/browser/styles/index.css",
      "club-page": "src/ui/browser/styles/club.css",
      site: "src/ui/site/site.css",
    },
  });
  await Promise.all([
    buildPageScript("src/platform/browser/main.ts", "page.js"),
    buildPageScript("src/platform/browser/host-main.ts", "host-page.js"),
    buildPageScript("src/platform/browser/club/main.ts", "club-page.js"),
  ]);
  copyFileSync("src/ui/browser/icon.png", "dist/icon.png");
}

/** One function, from whose text the page starts its workers: see `src/platform/browser/workers.ts`. */
async function buildPageScript(entry: string, name: string): Promise<void> {
  const { outputFiles = [], metafile } = await build({
    ...forPage,
    entryPoints: [entry],
    write: false,
    metafile: true,
  });
  // A second minifier takes another 5 kB off the gzipped page.
  const { code, errors } = minifySync(name, outputFiles[0].text, { compress: { target: BROWSERS } });
  const [{ inputs }] = Object.values(metafile.outputs);
  const script = `(function battle(){${code}})()${licenceNotices(Object.keys(inputs))}`;
  if (errors.length > 0 || /<\/script|<!--/i.test(script))
    throw new Error("the script cannot go into a page");
  writeFileSync(`dist/${name}`, script);
}

/** The caches hold the start of a game, which a person waits for, and not their review. */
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
  const log = "fixtures/example-classic.jsonl";
  for (const words of [
    [BATTLE],
    ["--require", terminal, BATTLE],
    [BATTLE, "show", log],
    [BATTLE, "fork", log, "--at", "2"],
    ["--require", terminal, BATTLE, "fork", log, "--at", "2"],
  ])
    execFileSync(process.execPath, words, { env, input: "a1\n", stdio: "pipe" });
  rmSync(home, { recursive: true });
}

await generate();
rmSync("dist", { recursive: true, force: true });
await buildLibrary();
await buildCommand();
await buildPages();
fillCodeCaches();
