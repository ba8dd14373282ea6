import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BATTLE, workspace } from "./support/command.ts";

test("a build that fails late is tried again, and one that succeeds is not", () => {
  const { path, read, options } = workspace();
  for (const folder of ["machines", "schemas", "node_modules/tsx/dist"])
    mkdirSync(path(folder), { recursive: true });
  for (const file of ["package.json", "scripts/ready.js", "src/cli/check-node.cjs"]) cpSync(file, path(file));
  writeFileSync(
    path("node_modules/tsx/dist/cli.mjs"),
    `import fs from "node:fs";
    fs.mkdirSync("dist", { recursive: true });
    fs.appendFileSync("dist/battle.cjs", "built;");
    process.exit(Number(process.env.STATUS));`,
  );
  const ready = (STATUS, ...flags) =>
    spawnSync(process.execPath, ["scripts/ready.js", ...flags], {
      ...options,
      env: { ...options.env, STATUS },
    }).status;
  expect([ready("3"), ready("0"), ready("3")]).toEqual([3, 0, 0]);
  expect([ready("3", "--force"), ready("3")]).toEqual([3, 3]);
  expect(read("dist/battle.cjs")).toBe("built;".repeat(4));
});

const { engines } = JSON.parse(readFileSync("package.json", "utf8"));

test.each([BATTLE, "scripts/ready.js"])("on an old Node, %s names the versions that work", (script) => {
  const { status, stderr } = spawnSync(process.execPath, ["--no-experimental-require-module", script], {
    encoding: "utf8",
  });
  expect([status, stderr.trimEnd().split("\n")]).toEqual([
    1,
    [expect.stringContaining(`needs Node ${engines.node}`)],
  ]);
});
