import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dependencies } from "../package.json";
import { SMALL_BUNDLES } from "../src/cli/bundles.ts";

const read = (path) => readFileSync(path, "utf8");

test.each([
  ["command.cjs", ["commander", "xstate"]],
  ["play.cjs", ["commander", "xstate"]],
  ["fold.cjs", ["commander", "xstate"]],
  ["arena-worker.cjs", ["comlink", "immer"]],
  ["odds-worker.cjs", ["comlink"]],
  ["review-worker.cjs", ["comlink"]],
  ["summary-worker.cjs", ["comlink"]],
  ["page.js", ["preact", "idb", "comlink"]],
])("%s ends with the licences of %j", (bundle, packages) => {
  const text = read(`dist/${bundle}`);
  for (const name of packages) {
    const lastLine = read(`node_modules/${name}/LICENSE`).trim().split(/\r?\n/).at(-1);
    expect(text.slice(text.indexOf(`\n== ${name} `)).includes(lastLine), name).toBe(true);
  }
});

test("a package is a dependency only if the built code loads it", () => {
  const scripts = readdirSync("dist").filter((name) => /\.c?js$/.test(name));
  const built = scripts.map((name) => read(`dist/${name}`)).join("\n");
  const isLoaded = (name) => new RegExp(`(from |\\w\\()"${name}["/]`).test(built);
  // Fastify needs this one. Its later versions ask for Node 22, so it is held back while Node 20 is supported.
  expect(Object.keys(dependencies).filter((name) => !isLoaded(name))).toEqual(["light-my-request"]);
});

test.each(Object.entries(SMALL_BUNDLES))(
  "the %s bundle has the code of %j and of no other command",
  (name, commands) => {
    const leftOut = [...read(`dist/${name}.cjs`).matchAll(/"\.\.\/commands\/(\w+)\.ts"/g)].map(
      ([, command]) => command,
    );
    const all = readdirSync("src/cli/commands").map((file) => file.replace(".ts", ""));
    expect(all.filter((command) => !leftOut.includes(command))).toEqual(commands.toSorted());
  },
);
