import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { lockFolder } from "../../src/arena/lock.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { tempFolder } from "../support/temp-folder.ts";

const PLAN = {
  entrants: [{ label: "hunt" }, { label: "random" }],
  rules: PRESETS.classic,
  seed: 1,
  sameFleets: false,
};

test("only separate shards of one run may write to a folder at once", async () => {
  const folder = tempFolder();
  const unlocks = [await lockFolder(folder, PLAN, [1, 2]), await lockFolder(folder, PLAN, [2, 4])];
  for (const [seed, shard] of [
    [1, [1, 1]],
    [1, [3, 4]],
    [2, [4, 4]],
  ]) {
    await expect(lockFolder(folder, { ...PLAN, seed }, shard)).rejects.toThrow("another run is writing");
  }
  for (const unlock of unlocks) unlock();
  expect(readdirSync(folder)).toEqual([]);
});
