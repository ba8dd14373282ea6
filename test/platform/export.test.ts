import { linkSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { viewOf } from "../../src/game/view.ts";
import { formatLog } from "../../src/log/format.ts";
import { writeExport } from "../../src/platform/node/write-export.ts";
import { given } from "../support/log-builder.ts";
import { tempFolder } from "../support/temp-folder.ts";

const { events, text } = given().shoot("A1 B2");
const start = formatLog(events.slice(0, 3));
const view = formatLog(viewOf(events, "p1"));
const page = `<html>${text}</html>`;

function fileWith(content, name = "game.jsonl") {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

test.each([
  ["a log from another game", text, given().shoot("C1 C2 C3").text],
  ["a log from its start", text, start],
  ["a log from a view of it", text, view],
  ["a log from a page", text, page],
  ["a log in UTF-16 from its start", Buffer.from(`\ufeff${text}`, "utf16le"), start],
  ["a log that is damaged at its start", text.replace('{"seq":0,', '{"seq":0'), text],
  ["a log with events after its damage", text.replace('{"seq":3,', '{"seq":3'), start],
])("only force overrides the guard of %s", (_, old, made) => {
  const out = fileWith(old);
  expect(() => writeExport(made, { out })).toThrow(/a game's log.*--force/);
  expect(readFileSync(out)).toEqual(Buffer.from(old));
  writeExport(made, { out, force: true });
  expect(readFileSync(out, "utf8")).toBe(made);
});

test.each([
  ["the start of the log", start, text],
  ["a view of the log", view, text],
  ["the log in another form", text, JSON.stringify(events)],
  ["the log with a torn line", `${start}{"seq":3,"ty`, text],
  ["an earlier page", page, "<html></html>"],
  ["an empty file", "", text],
])("an export replaces %s, since no event is lost", (_, old, made) => {
  const out = fileWith(old);
  writeExport(made, { out });
  expect(readFileSync(out, "utf8")).toBe(made);
});

test.each([linkSync, symlinkSync])("a log is kept under any name (%#)", (link) => {
  const path = fileWith(text);
  link(path, `${path}.link`);
  expect(() => writeExport(start, { out: `${path}.link` })).toThrow("would be lost");
});

test("a network game and its secrets are kept", () => {
  const path = fileWith(start);
  writeFileSync(`${path}.secret`, '{"salt":""}');
  for (const out of [path, `${path}.secret`])
    expect(() => writeExport(text, { out })).toThrow("network game");
});
