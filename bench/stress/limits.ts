import { doesNotMatch, equal, match, ok } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { RandomSource } from "../../src/game/random-source.ts";
import { BATTLE, scratch } from "../commands.ts";
import { LIMITS } from "./limit-cases.ts";
import { given, type Trial } from "./trial.ts";

/** Twice what the longest log needs on a slow machine, and far less than quadratic work takes. */
const PATIENCE_MS = 55_000;

/** The built command at each of its limits, on a small heap. */
export const limits: Trial = {
  count: LIMITS.length,
  finite: true,
  run(_: RandomSource, number: number): string {
    const { title, words, content, exit, says } = LIMITS[number];
    given(title);
    const file = join(scratch, "input.json");
    const piped = words.includes("-");
    if (content && !piped) writeFileSync(file, content());
    const input = piped ? content?.() : "";
    const start = performance.now();
    const { status, signal, stdout, stderr } = spawnSync(
      process.execPath,
      ["--max-old-space-size=512", BATTLE, ...words.map((word) => (word === "FILE" ? file : word))],
      { input, encoding: "utf8", timeout: PATIENCE_MS, killSignal: "SIGKILL" },
    );
    console.log(`${((performance.now() - start) / 1000).toFixed(1).padStart(6)} s  ${title}`);
    const output = (stderr + stdout).slice(0, 2000);
    ok(!signal, `it was ended by ${signal}: ${output}`);
    equal(status, exit, `it exited with ${status}: ${output}`);
    match(output, says);
    doesNotMatch(output, /unexpected error/);
    return exit === 0 ? "read" : "refused";
  },
};
