import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { LogFile } from "../../src/platform/node/log-file.ts";
import { arena, arenaBot } from "../support/arena.ts";
import { until, workspace } from "../support/command.ts";

const LIBRARY = pathToFileURL("dist/node.js");
const onLinux = process.platform === "linux";

/** A folder with an unfinished game, in which the command cannot load the addon. */
function withoutAddon() {
  const here = workspace();
  here.options.env.NODE_OPTIONS = "--no-addons";
  copyFileSync("fixtures/unfinished.jsonl", here.path("game.jsonl"));
  const hidden = (folder = ".") => readdirSync(here.path(folder)).filter((name) => name.startsWith("."));

  /** A user of the library, who holds the log until its input ends and never closes it. */
  async function hold() {
    const script = `import { openLog } from "${LIBRARY}"; openLog("game.jsonl"); console.log("held"); process.stdin.resume();`;
    const holder = spawn(process.execPath, ["--input-type=module", "-e", script], here.options);
    onTestFinished(() => void holder.kill("SIGKILL"));
    await once(holder.stdout, "data");
    return holder;
  }
  return { ...here, hidden, hold, reopen: () => LogFile.reopen(here.path("game.jsonl")).file };
}

async function kill(child) {
  child.kill("SIGKILL");
  await once(child, "exit");
}

test("without the addon a log has one writer, any readers, and nothing beside it afterwards", async () => {
  const { run, path, hidden, hold, reopen } = withoutAddon();
  const holder = await hold();
  expect(hidden()).toHaveLength(1);
  symlinkSync(path("game.jsonl"), path("link.jsonl"));
  copyFileSync("fixtures/forfeit.jsonl", path("other.jsonl"));
  expect(run("resume link.jsonl").stderr).toContain("being played in another process");
  expect(run("export other.jsonl --out game.jsonl").stderr).toContain("being played in another process");
  // This process has the addon.
  expect(reopen).toThrow("being played in another process");
  expect(run("export game.jsonl --out other.jsonl").status).toBe(0);
  holder.stdin.end();
  await once(holder, "exit");
  expect(hidden()).toEqual([]);
});

test("without the addon, the lock of a killed process is free at once", async () => {
  const { run, hidden, hold } = withoutAddon();
  await kill(await hold());
  expect(run("resume game.jsonl", "quit\n").stdout).toContain("Your shot");
  expect(hidden()).toEqual([]);
});

test.runIf(onLinux)("a process without the addon respects the lock of one with it", () => {
  const { run, hidden, reopen } = withoutAddon();
  const file = reopen();
  expect(run("resume game.jsonl").stderr).toContain("being played in another process");
  expect(hidden()).toEqual([]);
  file.close();
});

test.runIf(onLinux)("a claim is dead once its process is, whoever has the id", async () => {
  const { path, hidden, hold, reopen } = withoutAddon();
  const holder = await hold();
  const [name] = hidden();
  renameSync(path(name), path(name.replace(`-${holder.pid}-`, `-${process.ppid}-`)));
  reopen().close();
  expect(hidden()).toEqual([]);
});

test("a claim from another machine stands, and the refusal names it", async () => {
  const { path, hidden, hold, reopen } = withoutAddon();
  await kill(await hold());
  const [name] = hidden();
  const foreign = name.split("-").with(2, "elsewhere").join("-");
  renameSync(path(name), path(foreign));
  expect(reopen).toThrow(new RegExp(`another machine.*delete .*${foreign}`));
});

test("without the addon an arena's folder has one run, and is free after a kill", async () => {
  const { run, start, path, hidden } = withoutAddon();
  const command = arena([arenaBot("stalls")], "--size 2 --fleet 1 --games 3 --timeout 0 --out run");
  const first = start(command);
  await until(() => existsSync(path("stalled")));
  writeFileSync(path("released"), "");
  expect(run(command).stderr).toContain("another run is writing");
  await kill(first.child);
  expect(run(command).status).toBe(0);
  expect(hidden("run").filter((name) => name.endsWith(".lock"))).toEqual([]);
});
