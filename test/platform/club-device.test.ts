import { readdirSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { newAccount } from "../../src/platform/node/club/accounts.ts";
import { terminalClient } from "../../src/platform/node/club/device.ts";
import { given } from "../support/log-builder.ts";
import { tempFolder } from "../support/temp-folder.ts";

test("two players who share a data folder keep one copy of their game", () => {
  const home = tempFolder();
  vi.stubEnv("BATTLE_HOME", home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { events } = given().resign("p1");
  for (const isBot of [false, true])
    terminalClient(newAccount("http://127.0.0.1/", isBot)).device.keep("club-1", events);
  expect(readdirSync(home)).toEqual(["club-1.jsonl"]);
});
