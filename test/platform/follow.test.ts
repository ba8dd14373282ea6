import { renameSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { follow } from "../../src/platform/node/follow.ts";
import { workspace } from "../support/command.ts";
import { given } from "../support/log-builder.ts";

test("a followed log is read again when another of the same size replaces it", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { path } = workspace();
  const seen = [];
  onTestFinished(follow(path("game.jsonl"), ({ events }) => seen.push(events.at(-1).square)));
  for (const square of ["D4", "D5"]) {
    writeFileSync(path("next"), given().shoot(square).text);
    renameSync(path("next"), path("game.jsonl"));
    vi.advanceTimersByTime(1000);
  }
  expect(seen).toEqual(["D4", "D5"]);
});
