#!/usr/bin/env node
/** The executable. It runs the bundled command from V8's code cache, since compiling it takes as long as starting Node. */
import "./check-node.cjs";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";

const filename = join(__dirname, "command.cjs");
// Reading a cache takes time too, so the commands that only fold logs have a smaller one.
const kind = ["show", "verify", "diff"].includes(process.argv[2]) ? "fold" : "play";
// A cache is good only for the Node that made it. Any other compiles the bundle as usual.
const cache = join(__dirname, `${kind}-${process.version}-${process.platform}-${process.arch}.cache`);

const script = new Script(`(function (require, bundleUrl) {${readFileSync(filename, "latin1")}\n})`, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
// The build makes the cache at the end of some real commands, so that it holds the functions that they ran.
if (process.env.BATTLE_WRITE_CODE_CACHE)
  process.on("exit", () => writeFileSync(cache, script.createCachedData()));

script.runInThisContext()(require, pathToFileURL(filename).href);
