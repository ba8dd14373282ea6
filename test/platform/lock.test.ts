import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { lockFolder } from "../../src/arena/lock.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { LogFile } from "../../src/platform/node/log-file.ts";
import { given } from "../support/log-builder.ts";
import { tempFolder } from "../support/temp-folder.ts";

const system = vi.hoisted(() => ({ code: "" }));

// The files are real, but every attempt to lock one fails.
vi.mock("node:module", () => {
  const tryLock = () => {
    throw Object.assign(new Error(), { code: system.code });
  };
  return { createRequire: () => Object.assign(() => ({ tryLock }), { resolve: String }) };
});

const { events, text } = given().shoot("A1");

// Node has no name for ENOLCK, and gives its number.
test.each(["ENOLCK", "Unknown system error -37", "ENOTSUP", "EINVAL", "MODULE_NOT_FOUND"])(
  "where a lock fails with %s, a game is saved, and a second writer cannot spoil it",
  (code) => {
    system.code = code;
    const folder = tempFolder();
    const path = join(folder, "game.jsonl");
    const files = [LogFile.create(path, events.slice(0, 3)), LogFile.reopen(path).file];
    for (const file of files) onTestFinished(() => file.close());
    files[0].append(events.slice(3));
    expect(() => files[1].append([{ ...events[3], note: "other" }])).toThrow("another process has written");
    expect([readFileSync(path, "utf8"), readdirSync(folder)]).toEqual([text, ["game.jsonl"]]);
  },
);

test.each(["EAGAIN", "EACCES", "EBUSY"])("%s means that another process has the lock", (code) => {
  system.code = code;
  expect(() => LogFile.create(join(tempFolder(), "game.jsonl"), events)).toThrow("being played");
});

const PLAN = { entrants: [{ label: "hunt" }], rules: PRESETS.classic, seed: 1, sameFleets: false };

/** A folder on a disk without locks, with the file of another run. `owner` is given this machine's part of the name. */
async function folderOwnedBy(owner: (machine: string) => string): Promise<[folder: string, file: string]> {
  system.code = "ENOLCK";
  const folder = tempFolder();
  const unlock = await lockFolder(folder, PLAN, [1, 1]);
  const file = readdirSync(folder)[0].replace(/(\w+)_\d+_\w+(?=\.lock)/, (_, machine) => owner(machine));
  unlock();
  writeFileSync(join(folder, file), "");
  return [folder, file];
}

const endedProcess = (): number => spawnSync(process.execPath, ["-e", "0"]).pid;

test.each<[string, (machine: string) => string]>([
  ["a process that runs", (machine) => `${machine}_${process.ppid}_ab`],
  ["another machine", () => `00000000_${endedProcess()}_ab`],
])("without locks, an arena run keeps out of the folder of %s", async (_, owner) => {
  const [folder, file] = await folderOwnedBy(owner);
  await expect(lockFolder(folder, PLAN, [1, 1])).rejects.toThrow("another run is writing");
  expect(readdirSync(folder)).toEqual([file]);
});

test.each<[string, (machine: string) => string]>([
  ["a process that has ended", (machine) => `${machine}_${endedProcess()}_ab`],
  ["an earlier process with its own id", (machine) => `${machine}_${process.pid}_ab`],
  ["version 1.1", () => "0123456789ab"],
])("without locks, an arena run takes over the folder of %s", async (_, owner) => {
  const [folder] = await folderOwnedBy(owner);
  (await lockFolder(folder, PLAN, [1, 1]))();
  expect(readdirSync(folder)).toEqual([]);
});
