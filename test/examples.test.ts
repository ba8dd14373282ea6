/** Logs and states that another implementation of the rules made. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fold, parseLog } from "../src/index.ts";
import { positionOf } from "../src/log/position.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test.each(["example-again", "example-close", "example-salvo"])(
  "%s has the given state after every event",
  (name) => {
    const { events, fault } = parseLog(read(`../fixtures/${name}.jsonl`));
    const states = read(`examples/${name}.states.jsonl`)
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(fault).toBeUndefined();
    expect(events.map(({ seq }) => positionOf(fold(events.slice(0, seq + 1))))).toEqual(states);
  },
);

test("example-classic is valid, and won by p2", () => {
  const { state, fault } = parseLog(read("../fixtures/example-classic.jsonl"));
  expect(fault).toBeUndefined();
  expect(state).toMatchObject({ seq: 345, phase: "win", winner: "p2" });
});
