import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { formatLog } from "../../src/log/format.ts";
import { parseReading } from "../../src/log/parse.ts";
import { checkWritable, readBytes, replaceWhole } from "../../src/platform/node/files.ts";
import { LogFile } from "../../src/platform/node/log-file.ts";
import { given } from "../support/log-builder.ts";
import { tempFolder } from "../support/temp-folder.ts";

const { events, text } = given().shoot("A1");
const [early, late] = [events.slice(0, -1), events.slice(-1)];
const refusal = (code) => expect.objectContaining({ code });

function fileWith(content) {
  const path = join(tempFolder(), "game.jsonl");
  writeFileSync(path, content);
  return path;
}

test("each event is in the file as soon as it is appended", () => {
  const path = join(tempFolder(), "game.jsonl");
  const file = LogFile.create(path, early);
  file.append(late);
  expect(readFileSync(path, "utf8")).toBe(text);
  file.close();
});

test("a new log never overwrites", () => {
  const path = fileWith("precious");
  expect(() => LogFile.create(path, events)).toThrow(refusal("unwritable"));
  expect(readFileSync(path, "utf8")).toBe("precious");
});

test.each([
  ["a clean log", formatLog(early)],
  ["no final newline", formatLog(early).trimEnd()],
  ["a CRLF cut in half", `${formatLog(early).trimEnd()}\r`],
  ["a byte-order mark", `\ufeff${formatLog(early)}`],
  ["a torn line longer than the next event", `${formatLog(early)}{"seq":5,"note":"${"é".repeat(200)}`],
])("after %s, reopening changes nothing and appending gives a valid log", (_, content) => {
  const path = fileWith(content);
  const { file, reading } = LogFile.reopen(path);
  expect(reading.events).toEqual(early);
  expect(readFileSync(path, "utf8")).toBe(content);
  file.cutTornLine();
  file.append(late);
  file.close();
  const after = parseReading(readBytes(path));
  expect([after.events, after.fault]).toEqual([events, undefined]);
});

test.each([
  ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["Windows-1252", Buffer.from(formatLog([...early, { ...late[0], note: "é" }]), "latin1")],
])("a log in %s is read, but is not to be appended to", (_, content) => {
  const { file, reading } = LogFile.reopen(fileWith(content));
  file.close();
  expect([reading.events.length, reading.appendable]).toEqual([events.length, false]);
});

test("an open log is locked until it is closed", () => {
  const path = join(tempFolder(), "game.jsonl");
  const file = LogFile.create(path, events);
  expect(() => LogFile.reopen(path)).toThrow(refusal("locked"));
  file.close();
  expect(() => LogFile.reopen(path).file.close()).not.toThrow();
});

test("the lock of a killed process is free at once", async () => {
  const path = fileWith(text);
  const module = new URL("../../src/platform/node/log-file.ts", import.meta.url);
  const script = `import { LogFile } from "${module}"; LogFile.reopen(process.argv[1]); console.log("locked"); process.stdin.resume();`;
  const holder = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, path]);
  onTestFinished(() => void holder.kill("SIGKILL"));
  await once(holder.stdout, "data");
  expect(() => LogFile.reopen(path)).toThrow(refusal("locked"));
  holder.kill("SIGKILL");
  await once(holder, "exit");
  expect(() => LogFile.reopen(path).file.close()).not.toThrow();
});

test("a file over 64 MiB is refused, and is not left locked", () => {
  const path = fileWith(text);
  truncateSync(path, 64 * 2 ** 20 + 1);
  expect(() => LogFile.reopen(path)).toThrow(refusal("too-large"));
  expect(() => LogFile.reopen(path)).toThrow(refusal("too-large"));
});

test("a missing file and a folder are unreadable", () => {
  const folder = tempFolder();
  expect(() => readBytes(join(folder, "none.jsonl"))).toThrow(refusal("unreadable"));
  expect(() => readBytes(folder)).toThrow(refusal("unreadable"));
});

test("a new log has no name until it is whole, and leaves nothing beside it", async () => {
  const folder = tempFolder();
  const path = join(folder, "game.jsonl");
  const module = new URL("../../src/platform/node/log-file.ts", import.meta.url);
  // The process dies just as the events are put into words.
  const script = `import { LogFile } from "${module}"; LogFile.create(process.argv[1], [{ toJSON: () => process.kill(process.pid, "SIGKILL") }]);`;
  await once(spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, path]), "exit");
  checkWritable(path);
  LogFile.create(path, events).close();
  expect(() => LogFile.create(path, events)).toThrow("exists already");
  expect(() => checkWritable(path)).toThrow("exists already");
  expect(readdirSync(folder)).toEqual(["game.jsonl"]);
});

test.each([
  ["deleted", (path) => rmSync(path)],
  ["moved", (path) => renameSync(path, `${path}~`)],
  ["replaced by a copy", (path) => replaceWhole(path, formatLog(early))],
])("a log that is %s in play is whole, and locked, after the next event", (_, disturb) => {
  const path = join(tempFolder(), "game.jsonl");
  const file = LogFile.create(path, early);
  onTestFinished(() => file.close());
  disturb(path);
  file.append(late);
  expect(readFileSync(path, "utf8")).toBe(text);
  expect(() => LogFile.reopen(path)).toThrow(refusal("locked"));
});

test("a different file in the place of a log in play is kept, and so is the game", () => {
  const folder = tempFolder();
  const file = LogFile.create(join(folder, "game.jsonl"), early);
  onTestFinished(() => file.close());
  replaceWhole(file.path, "precious");
  expect(() => file.append(late)).toThrow(/resume .*game-\d.*\.jsonl/);
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect(texts.sort()).toEqual(["precious", formatLog(early)]);
});
