import { expect, test } from "vitest";
import { parseReading } from "../../src/log/parse.ts";
import { given } from "../support/log-builder.ts";

const game = given({ columns: 10, p2: "A9-A10 C1", close: true, announce: "position", turns: "solo" })
  .turn()
  .add({ type: "hint.taken", player: "p1", note: 'Åse 🚢 said "}]" \\' })
  .shoot("B10 A10 A9 C1");
const { events, state, text } = game;

const utf16 = (source) => Buffer.from(source, "utf16le");
const crlf = text.replaceAll("\n", "\r\n");
const lines = (format) => events.map((event) => `${format(event)}\n`).join("");
const respelt = (spelling) =>
  text.replace(/"([A-D])(\d+)"/g, (_, row, column) => `"${spelling(row, column)}"`);

test.each([
  // form, input, whether it is JSON Lines
  ["clean", text, true],
  ["CRLF", crlf, true],
  ["CR", text.replaceAll("\n", "\r"), false],
  ["a byte-order mark", `\ufeff${text}`, true],
  ["UTF-16 as PowerShell writes it", utf16(`\ufeff${crlf}`), true],
  ["UTF-16 big-endian", utf16(`\ufeff${text}`).swap16(), true],
  ["blank lines", `\n${text.replaceAll("\n", "\n \t\n")}`, true],
  ["no final newline", text.trimEnd(), true],
  [
    "keys in another order",
    lines((event) => JSON.stringify(Object.fromEntries(Object.entries(event).reverse()))),
    true,
  ],
  ["pretty-printed events", lines((event) => JSON.stringify(event, null, 2)), false],
  ["an array on one line", JSON.stringify(events), false],
  ["a pretty-printed array in UTF-16", utf16(`\ufeff${JSON.stringify(events, null, 4)}`), false],
  ["squares as a 7", respelt((row, column) => ` ${row.toLowerCase()} ${column} `), true],
  ["squares as 07/A", respelt((row, column) => `0${column}/${row}`), true],
  ["column 10 as 0", respelt((row, column) => row + (column % 10)), true],
  [
    "a submarine lying vertically",
    text.replaceAll('"C1","direction":"horizontal"', '"C1","direction":"vertical"'),
    true,
  ],
])("%s reads as a clean log", (_, input, appendable) => {
  const reading = parseReading(Buffer.from(input));
  expect(reading.fault).toBeUndefined();
  expect([reading.events, reading.state, reading.appendable]).toEqual([events, state, appendable]);
});
