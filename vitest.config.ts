import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // No test can reach the real data folder.
    env: { BATTLE_HOME: mkdtempSync(join(tmpdir(), "battle-home-")) },
    // Many tests only wait for child processes.
    maxWorkers: 3,
    testTimeout: 60_000,
    // A missing expectation is a failure; `npm run fixtures` records it.
    update: "none",
  },
});
