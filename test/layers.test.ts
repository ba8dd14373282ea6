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
  ["src/play"],
  ["src/replay", "src/arena", "src/net"],
  ["src/ui"],
  ["src/cli", "src/index.ts"],
];

const layerOf = (path) =>
  LAYERS.findIndex((places) => places.some((place) => path.replaceAll("\\", "/").startsWith(place)));
const sources = ["src", "machines"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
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
  const impure = /Math\.random|Date\b|performance\.|process\.|"node:(?!crypto)/;
  expect(sources.filter((file) => layerOf(file) === 1 && impure.test(readFileSync(file, "utf8")))).toEqual(
    [],
  );
});
