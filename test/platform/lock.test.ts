import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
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
