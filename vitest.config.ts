import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

// No test uses TLS, and reading extra certificates is a third of the life of a short process.
delete process.env.NODE_EXTRA_CA_CERTS;

/** These need modules of their own. The rest share theirs, loaded once and already optimised. */
const mocking = readdirSync("test", { recursive: true, encoding: "utf8" })
  .map((name) => `test/${name.replaceAll("\\", "/")}`)
  .filter((path) => path.endsWith(".test.ts") && readFileSync(path, "utf8").includes("vi.mock("));

/** These take half as long as all the others together, so `npm run test:browser` runs them. */
const BROWSER = "test/browser/*.test.ts";

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: [...mocking, BROWSER],
          isolate: false,
        },
      },
      { extends: true, test: { name: "browser", include: [BROWSER], isolate: false } },
      { extends: true, test: { name: "mocking", include: mocking } },
    ],
    setupFiles: ["test/support/standard-decoder.ts"],
    // No test can reach the real data folder.
    env: { BATTLE_HOME: mkdtempSync(join(tmpdir(), "battle-home-")) },
    // Nor does one leave its spies to the next file.
    restoreMocks: true,
    unstubEnvs: true,
    // Many tests only wait for child processes.
    maxWorkers: 3,
    testTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    // A missing snapshot is a failure.
    update: "none",
  },
});
