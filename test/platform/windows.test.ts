import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { writeExport } from "../../src/platform/node/write-export.ts";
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
