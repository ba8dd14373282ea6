import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../scripts/chromium.ts";
import { hasBrowser } from "./support/browser.ts";
import { BATTLE, workspace } from "./support/command.ts";

const pages = ["library", "models"].map((name) => readFileSync(`docs/${name}.md`, "utf8")).join("\n");
const examples = [...pages.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

/** A project that has the built package installed. */
function project(code) {
  const here = workspace();
  mkdirSync(here.path("node_modules"));
  symlinkSync(resolve("."), here.path("node_modules/battle"));
  symlinkSync(BATTLE, here.path("battle"));
  writeFileSync(here.path("example.mjs"), code);
  return here;
}

test.each(examples.map((code, index) => [index + 1, code]))(
  "example %i prints what its comments say",
  (_, code) => {
    const { options, folder } = project(code);
    const env = { ...options.env, PATH: folder + delimiter + process.env.PATH };
    const { status, stdout, stderr } = spawnSync(process.execPath, ["example.mjs"], {
      ...options,
      env,
      encoding: "utf8",
    });
    expect(status, stderr).toBe(0);
    for (const [, printed] of code.matchAll(/console\.log.*\/\/ (.*)/g))
      expect(stdout.split("\n")).toContain(printed);
  },
);

test.runIf(hasBrowser)("the first example runs in a browser", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const entryPoints = [project(examples[0]).path("example.mjs")];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  const printed = [];
  page.on("console", (message) => printed.push(message.text()));
  await page.addScriptTag({ type: "module", content: outputFiles[0].text });
  await expect.poll(() => printed).toEqual([expect.stringMatching(/^turn .*"square":"E5"/s), "already-shot"]);
});
