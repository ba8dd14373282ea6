import { expect, test } from "vitest";
import { PRESETS } from "../../src/game/rules.ts";
import { parseRuleFile } from "../../src/log/rule-file.ts";

const { name, ...classic } = PRESETS.classic;

test.each([
  ["one line", '{"rows": 8, "turns": "salvo"}'],
  ["a $schema", '{\n"$schema": "rules.schema.json",\n"rows": 8,\n"turns": "salvo"\n}\n'],
  ["UTF-16", Buffer.from('\ufeff{\r\n"rows": 8, "turns": "salvo"}\r\n', "utf16le")],
])("a rule file with %s is classic, but for what it gives", (_, input) => {
  expect(parseRuleFile(input, "my.json")).toEqual({ ...classic, rows: 8, turns: "salvo" });
});

test("a whole preset reads back, with its name", () => {
  expect(parseRuleFile(JSON.stringify(PRESETS.russian), "my.json")).toEqual(PRESETS.russian);
});

test.each([
  ["", "empty", /^my.json:1: /],
  ['{"rows": 8', "json", /^my.json:1: /],
  ["{}\n{}", "json", /^my.json:2: /],
  ['{"colums": 8}', "schema", /"colums"/],
  ['{"rows": 1}', "schema", /"rows".*2/],
  ['{"columns": 51}', "schema", /"columns".*50/],
  ['{"fleet": []}', "schema", /"fleet"/],
  [JSON.stringify({ rows: 50, columns: 50, fleet: Array(101).fill(1) }), "schema", /"fleet".*100/],
  ['{"fleet": [0]}', "schema", /"fleet.0"/],
  ['{"gap": "wide"}', "schema", /none, sides, all/],
])("%j is refused as %s", (input, code, message) => {
  expect(() => parseRuleFile(input, "my.json")).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});
