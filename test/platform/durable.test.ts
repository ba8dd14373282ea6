import { basename, join } from "node:path";
import { expect, test, vi } from "vitest";
import { replaceWhole } from "../../src/platform/node/files.ts";
import { LogFile } from "../../src/platform/node/log-file.ts";
import { saveSecrets } from "../../src/platform/node/secrets-file.ts";
import { given } from "../support/log-builder.ts";
import { tempFolder } from "../support/temp-folder.ts";

const steps = vi.hoisted(() => []);

// The files are real. Each step that a power cut could undo is noted.
vi.mock("node:fs", async (original) => {
  const real = await original();
  const noted =
    (work, describe) =>
    (...words) => {
      steps.push(describe(...words));
      return work(...words);
    };
  const kindOf = (descriptor) => (real.fstatSync(descriptor).isDirectory() ? "folder" : "file");
  return {
    ...real,
    writeSync: noted(real.writeSync, () => "write"),
    writeFileSync: noted(real.writeFileSync, () => "write"),
    fsyncSync: noted(real.fsyncSync, (descriptor) => `sync ${kindOf(descriptor)}`),
    linkSync: noted(real.linkSync, (_, to) => `name ${basename(to)}`),
    renameSync: noted(real.renameSync, (_, to) => `name ${basename(to)}`),
  };
});

const { events } = given().shoot("A1");

function stepsOf(work) {
  steps.length = 0;
  work();
  return steps;
}

test.each([
  ["a new log", "game", (path) => LogFile.create(path, events).close()],
  ["a file that is replaced", "game", (path) => replaceWhole(path, "text")],
  ["a game's secrets", "game.secret", (path) => saveSecrets(path, { salt: "" })],
])("%s is synced before it gets its name, and its folder after", (_, name, write) => {
  const path = join(tempFolder(), "game");
  expect(stepsOf(() => write(path))).toEqual(["write", "sync file", `name ${name}`, "sync folder"]);
});

test("an event is synced before append returns", () => {
  const file = LogFile.create(join(tempFolder(), "game"), events.slice(0, -1));
  expect(stepsOf(() => file.append(events.slice(-1)))).toEqual(["write", "sync file"]);
  file.close();
});
