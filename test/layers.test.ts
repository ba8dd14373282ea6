import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

/** A row may import only from itself and the rows above it. */
const LAYERS = [
  ["schemas", "package.json"],
  ["src/core"],
  ["machines"],
  ["src/log"],
  ["src/odds"],
  ["src/agents"],
  ["src/engine"],
  ["src/coach"],
  ["src/replay", "src/library", "src/index.ts"],
  ["src/disk"],
  ["src/bots"],
  ["src/arena", "src/net", "src/node.ts"],
  ["src/ui"],
  ["src/session"],
  ["src/cli", "src/web"],
];

const layerOf = (path) =>
  LAYERS.findIndex((places) => places.some((place) => path.replaceAll("\\", "/").startsWith(place)));
const sources = ["src", "machines"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(folder, name)),
);
const importsOf = (file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, path]) => path);

test("no file imports from a lower layer", () => {
  const upward = sources.flatMap((file) =>
    importsOf(file)
      .filter((path) => path.startsWith(".") && layerOf(join(dirname(file), path)) > layerOf(file))
      .map((path) => `${file} imports ${path}`),
  );
  expect(sources.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(upward).toEqual([]);
});

test("the core has no I/O, clock or unseeded chance", () => {
  const impure = /Math\.random|Date\b|performance\.|process\.|"node:/;
  expect(sources.filter((file) => layerOf(file) === 1 && impure.test(readFileSync(file, "utf8")))).toEqual(
    [],
  );
});

test("all that is above the disk runs in a browser", () => {
  const portable = sources.filter((file) => layerOf(file) < layerOf("src/disk"));
  expect(portable.filter((file) => /"node:|\bBuffer\b|process\.\w/.test(readFileSync(file, "utf8")))).toEqual(
    [],
  );
});

test("only decide drafts an event", () => {
  const drafting = /(?<!readonly )\btype: "(game|fleet|turn|hint|shot)\.\w+"/;
  expect(sources.filter((file) => drafting.test(readFileSync(file, "utf8")))).toEqual([
    "src/engine/decide.ts",
    // It asks the chart about moves, and makes none.
    "src/log/due.ts",
  ]);
});

test("no screen can reach a whole game", () => {
  const whole = /engine\/(live-game|referee)/;
  expect(sources.filter((file) => file.startsWith("src/ui") && whole.test(importsOf(file).join()))).toEqual(
    [],
  );
});
