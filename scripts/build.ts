import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { generate } from "./generate.ts";

const forNode: BuildOptions = {
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  outdir: "dist",
};

await generate();
rmSync("dist", { recursive: true, force: true });

// The library shares xstate with its user, so its dependencies stay outside.
await build({ ...forNode, entryPoints: ["src/index.ts"], packages: "external" });
execFileSync(
  process.execPath,
  [
    "node_modules/typescript/bin/tsc",
    ...["src/index.ts", "--ignoreConfig", "--noCheck", "--strict", "--types", "node", "--module", "nodenext"],
    ...["--declaration", "--emitDeclarationOnly", "--rootDir", ".", "--outDir", "dist/types"],
  ],
  { stdio: "inherit" },
);

// The command is bundled for a quick start, but for the packages that load files of their own.
await build({
  ...forNode,
  entryPoints: { battle: "src/cli/main.ts", "arena-worker": "src/arena/worker.ts" },
  splitting: true,
  minify: true,
  external: ["blessed", "fs-native-extensions", "tinypool", "ws"],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
chmodSync("dist/battle.js", 0o755);
