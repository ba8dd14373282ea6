import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

/** A row may import only from itself and the rows above it. */
const LAYERS = [
  ["schemas", "package.json"],
  ["src/game", "machines/game.ts"],
  ["src/log"],
  ["src/odds"],
  ["src/players"],
  ["src/referee"],
  ["src/coach", "src/paper"],
  ["src/debugger", "src/library", "src/index.ts", "machines/replay.ts"],
  [
    "machines",
    "src/arena",
    "src/net",
    "src/club",
    "src/mcp",
    "src/node.ts",
    "src/app",
    "src/ui",
    "src/platform",
  ],
  ["src/cli"],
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
  const impure = /Math\.random|Date\b(?!\.parse)|performance\.|process\.|"node:/;
  expect(sources.filter((file) => layerOf(file) === 1 && impure.test(readFileSync(file, "utf8")))).toEqual(
    [],
  );
});

test("the engine runs in a browser", () => {
  const portable = sources.filter((file) => layerOf(file) < layerOf("src/net") && !file.includes("bots"));
  expect(portable.filter((file) => /"node:|\bBuffer\b|process\.\w/.test(readFileSync(file, "utf8")))).toEqual(
    [],
  );
});

test("only decide drafts an event", () => {
  const drafting = /(?<!readonly )\btype: "(game|fleet|turn|hint|shot)\.\w+"/;
  expect(sources.filter((file) => drafting.test(readFileSync(file, "utf8")))).toEqual([
    "src/game/decider.ts",
    // It asks the chart about moves, and makes none.
    "src/game/due.ts",
  ]);
});

test("no screen can reach a whole game", () => {
  const whole = /referee\/(live-game|referee)/;
  expect(sources.filter((file) => file.startsWith("src/ui") && whole.test(importsOf(file).join()))).toEqual(
    [],
  );
});
