import { expect, test } from "vitest";
import { milliseconds } from "../../src/cli/usage/values.ts";

test.each([
  ["60s", 60_000],
  ["1.1 S", 1100],
  ["500ms", 500],
  ["60ms", 60],
  ["100", 100],
  ["0", 0],
  ["0s", 0],
])("--timeout %s is %d ms", (text, time) => expect(milliseconds(text)).toBe(time));

test.each(["1", "60", "99", "0.5"])("--timeout %s is ambiguous", (text) =>
  expect(() => milliseconds(text)).toThrow(`ambiguous: give ${text}s for seconds, or ${text}ms`),
);

test.each(["", "-1", "s", "2 minutes", "0.1ms", "9999999s"])("--timeout %j is refused", (text) =>
  expect(() => milliseconds(text)).toThrow("such as 60s or 500ms"),
);
