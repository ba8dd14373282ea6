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

/** The source files that a file imports, types included. */
const filesImportedBy = (file) =>
  importsOf(file)
    .map((path) => join(dirname(file), path))
    .filter((path) => sources.includes(path));

test("no file imports from a lower layer", () => {
  const upward = sources.flatMap((file) =>
    importsOf(file)
      .filter((path) => path.startsWith(".") && layerOf(join(dirname(file), path)) > layerOf(file))
      .map((path) => `${file} imports ${path}`),
  );
  expect(sources.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(upward).toEqual([]);
});

test("the app knows no platform and no drawing", () => {
  const outside = /^node:|\/(platform|ui)\//;
  const app = sources.filter((file) => /^(src.app|machines)\b/.test(file));
  expect(app.filter((file) => importsOf(file).some((path) => outside.test(path)))).toEqual([]);
});

test("no file imports itself through others", () => {
  const [circles, visited] = [[], new Set()];
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" -> "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of filesImportedBy(file)) visit(imported, [...trail, file]);
  };
  for (const file of sources) visit(file, []);
  expect(circles).toEqual([]);
});

test("no two files export a type of one name", () => {
  const names = [...sources, "schemas/generated/types.ts"].flatMap(
    (file) => readFileSync(file, "utf8").match(/(?<=^export (abstract )?(type|interface|class) )\w+/gm) ?? [],
  );
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test("no folder has 30 loose files", () => {
  const folders = [...new Set(sources.map((file) => dirname(file)))];
  const filesIn = (folder) => readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  expect(folders.filter((folder) => filesIn(folder).length >= 30)).toEqual([]);
});

test("no function returns a refusal in the place of its result", () => {
  const returning = /\): (Promise<)?[\w[\]]+ \| Refusal\b/;
  expect(sources.filter((file) => returning.test(readFileSync(file, "utf8")))).toEqual([]);
});

test("the core has no I/O, clock or unseeded chance", () => {
  const impure = /Math\.random|Date\.now|Date\(\)|performance\.|process\.|"node:/;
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
