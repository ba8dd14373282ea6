import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseLog } from "../../src/index.ts";
import { given } from "../support/log-builder.ts";

const { events, text } = given().shoot("A1 D5");
const lines = text.trimEnd().split("\n");
const withLine = (number, line) => `${lines.with(number - 1, line).join("\n")}\n`;
const changed = (number, changes) => withLine(number, JSON.stringify({ ...events[number - 1], ...changes }));
const wrongAnswer = changed(6, { result: "miss" });

test.each([
  ["an empty file", "", 1, "empty", "no events"],
  ["an empty array", "[]", 1, "empty", "no events"],
  ["a broken line", withLine(5, '{"seq":4,"type":"sho'), 5, "json", "JSON"],
  ["a line without its last brace", withLine(5, lines[4].slice(0, -1)), 5, "json", "JSON"],
  ["a broken last line that has its line end", `${text}{"seq":9\n`, 10, "json", "JSON"],
  ["a letter", "Dear all,\nno game today.\n", 1, "json", "not a game log"],
  ["one word without a line end", "hello", 1, "json", "not a game log"],
  ["a page", "<b>no log</b>\n", 1, "json", "not a game log"],
  ["rich text", "{\\rtf1 hello}\n", 1, "json", "not a game log"],
  ["a broken first line", withLine(1, '{"seq":0 "type"}'), 1, "json", "comma"],
  ["a merge marker", withLine(4, "<<<<<<< HEAD"), 4, "json", "JSON"],
  ["an array without a comma", `[\n${lines[0]}\n${lines[1]}\n]`, 3, "json", '","'],
  ["text after an array", `[${lines[0]}]\nmore\n`, 2, "json", "follow"],
  ["a line that is no object", withLine(4, "null"), 4, "schema", "object"],
  ["an unknown field", changed(5, { colour: "red" }), 5, "schema", '"colour"'],
  ["an unknown rule", changed(1, { rules: { ...events[0].rules, mines: 3 } }), 1, "schema", "mines"],
  ["a missing field", changed(5, { square: undefined }), 5, "schema", '"square"'],
  ["an unknown type", changed(4, { type: "xstate.stop" }), 4, "schema", "xstate.stop"],
  ["a time that is not ISO 8601", changed(4, { at: "noon" }), 4, "schema", "ISO 8601"],
  ["a forfeit without a cause", changed(4, { type: "game.won", reason: "forfeit" }), 4, "schema", '"cause"'],
  ["a square that is none", changed(5, { square: "here" }), 5, "schema", '"square"'],
  ["column 0 on five columns", changed(5, { square: "A0" }), 5, "off-board", "1 to 5"],
  ["a newer format with new fields", changed(1, { format: 2, moons: 1 }), 1, "newer-format", "format 2"],
  ["a missing line", withLine(4, ""), 5, "bad-seq", "3 is due"],
  ["a wrong answer", wrongAnswer, 6, "wrong-answer", '"hit"'],
  ["a wrong answer, with CR", wrongAnswer.replaceAll("\n", "\r"), 6, "wrong-answer", '"hit"'],
  [
    "a wrong answer, with CRLF and blank lines",
    wrongAnswer.replaceAll("\n", "\r\n\r\n"),
    11,
    "wrong-answer",
    '"hit"',
  ],
  [
    "a wrong answer, each event on two lines",
    wrongAnswer.replaceAll('{"seq"', '{\n"seq"'),
    11,
    "wrong-answer",
    '"hit"',
  ],
  ["UTF-16 without a mark", Buffer.from(text, "utf16le"), 1, "encoding", "UTF-8"],
  [
    "rules of 101 ships",
    changed(1, { rules: { ...events[0].rules, fleet: Array(101).fill(1) } }),
    1,
    "schema",
    "100",
  ],
  ["a fleet of 101 ships", changed(2, { ships: Array(101).fill(events[1].ships[0]) }), 2, "schema", "100"],
  ["endless nesting", withLine(4, "[".repeat(50_000)), 4, "too-large", "parts"],
])("%s is refused at its line", (_, input, line, code, words) => {
  expect(parseLog(input).fault).toMatchObject({ line, code, message: expect.stringContaining(words) });
});

test("the events before the damage are kept", () => {
  expect(parseLog(wrongAnswer)).toMatchObject({
    events: events.slice(0, 5),
    state: { seq: 4, phase: "attack" },
  });
});

describe("a torn last line", () => {
  const last = Buffer.from(JSON.stringify({ seq: 9, type: "turn.started", player: "p1", note: "🚢 é" }));

  test.each([
    ["a log", text],
    ["a log with CRLF", text.replaceAll("\n", "\r\n")],
    ["a log whose note holds a real U+FFFD", changed(4, { note: "\ufffd" })],
  ])("loses only itself from %s, wherever it is cut", (_, whole) => {
    const before = parseLog(whole).events;
    for (let length = 1; length < last.length; length++) {
      const torn = parseLog(Buffer.concat([Buffer.from(whole), last.subarray(0, length)]));
      expect(torn.fault).toMatchObject({ code: "torn", line: 10 });
      expect(torn.events).toEqual(before);
    }
  });

  test("may be the zeros that a power cut leaves", () => {
    expect(parseLog(`${text}\0\0\0\0`)).toMatchObject({ events, fault: { code: "torn", line: 10 } });
  });
});

test("whatever bytes are changed, reading keeps the events before them and never throws", () => {
  const bytes = Buffer.from(text);
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: bytes.length - 1 }),
      fc.uint8Array({ maxLength: 4 }),
      (at, junk) => {
        const intact = text.slice(0, at).split("\n").length - 1;
        const read = parseLog(Buffer.concat([bytes.subarray(0, at), junk, bytes.subarray(at + 1)]));
        expect(read.events.slice(0, intact)).toEqual(events.slice(0, intact));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
