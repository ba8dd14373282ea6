import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BATTLE, workspace } from "./support/command.ts";
import { hasSandbox } from "./support/sandbox.ts";

const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** The package check runs the blocks that call npm. A few small games show that a command works. */
const scripts = pages.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/^```sh\n(.*?)^```/gms)]
    .map(([, script]) => [page, script.replace(/--games \d+/g, "--games 4 --size 5 --fleet 3,2")])
    .filter(([, script]) => !/^npm /m.test(script)),
);

const hasParallel = process.env.CI || spawnSync("parallel", ["--version"]).status === 0;

test.for(scripts)("the commands of %s run", ([, script], { skip }) => {
  skip(script.includes("parallel ") && !hasParallel, "GNU parallel is not installed");
  skip(/battle (arena|check) class/.test(script) && !hasSandbox, "no sandbox works here");
  const { folder, path, options } = workspace();
  writeFileSync(path("battle"), `#!/bin/sh\nexec "${process.execPath}" "${BATTLE}" "$@"\n`);
  chmodSync(path("battle"), 0o755);
  if (!script.includes("--save game.jsonl")) copyFileSync("fixtures/example-close.jsonl", path("game.jsonl"));
  const env = { ...options.env, HOME: folder, PATH: folder + delimiter + process.env.PATH };
  const played = /battle (replay|resume) /.test(script) ? "echo a1 | battle >/dev/null\n" : "";
  const { status, stderr } = spawnSync("sh", ["-ec", played + script], {
    ...options,
    env,
    input: "",
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
});

test.each(pages)("the links of %s lead to files that the package ships", (page) => {
  const targets = [...readFileSync(page, "utf8").matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, target]) =>
    join(dirname(page), target),
  );
  expect(
    targets.filter(
      (target) => !existsSync(target) || !/^(docs|schemas|README|CHANGELOG|LICENSE)/.test(target),
    ),
  ).toEqual([]);
});

test.each(pages)("the links of %s lead to headings that exist", (page) => {
  const anchorsOf = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...readFileSync(page, "utf8").matchAll(/\]\(([^)#:]*)#([^)]+)\)/g)].filter(
    ([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
