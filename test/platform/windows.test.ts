import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { LogFile } from "../../src/platform/node/log-file.ts";
import { writeExport } from "../../src/platform/node/write-export.ts";
import { given } from "../support/log-builder.ts";
import { tempFolder } from "../support/temp-folder.ts";

// The files are real, but as on Windows one that is open cannot be renamed over.
vi.mock("node:fs", async (original) => {
  const real = await original();
  const open = new Map();
  return {
    ...real,
    openSync(path, ...rest) {
      const descriptor = real.openSync(path, ...rest);
      open.set(descriptor, real.realpathSync(path));
      return descriptor;
    },
    closeSync(descriptor) {
      open.delete(descriptor);
      real.closeSync(descriptor);
    },
    renameSync(from, to) {
      if ([...open.values()].includes(to)) throw Object.assign(new Error(), { code: "EPERM" });
      real.renameSync(from, to);
    },
  };
});

const { events, text } = given().shoot("A1");

beforeEach(() => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  return () => platform.mockRestore();
});

test("on Windows an export replaces a file", () => {
  const path = join(tempFolder(), "page.html");
  writeFileSync(path, "<old>");
  writeExport("<new>", { out: path });
  expect(readFileSync(path, "utf8")).toBe("<new>");
});

test("on Windows a log is rewritten, and stays locked and writable even if a reader prevents that", () => {
  const path = join(tempFolder(), "game.jsonl");
  const file = LogFile.create(path, events);
  file.rewrite(events.slice(0, 1));
  const reader = openSync(path, "r");
  expect(() => file.rewrite(events)).toThrow("cannot write");
  closeSync(reader);
  expect(() => LogFile.reopen(path)).toThrow("being played");
  file.append(events.slice(1));
  file.close();
  expect(readFileSync(path, "utf8")).toBe(text);
});
