#!/usr/bin/env node
/** The executable. It runs the bundled command from V8's code cache, since compiling it takes as long as starting Node. */
import "./check-node.cjs";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { bundleFor } from "./bundles.ts";

const name = bundleFor(process.argv[2]);
const filename = join(__dirname, `${name}.cjs`);
// A cache is good only for the Node that made it. Any other compiles the bundle as usual.
const cache = join(__dirname, `${name}-${process.version}-${process.platform}-${process.arch}.cache`);

const script = new Script(readFileSync(filename, "latin1"), {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
// The build makes the cache at the end of some real commands, so that it holds the functions that they ran.
if (process.env.BATTLE_WRITE_CODE_CACHE)
  process.on("exit", () => writeFileSync(cache, script.createCachedData()));

script.runInThisContext()(require, pathToFileURL(filename).href);
