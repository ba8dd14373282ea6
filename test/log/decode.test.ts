import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { parseRoster } from "../../src/arena/entrants/roster-file.ts";
import { formatLog } from "../../src/log/format.ts";
import { parseReading } from "../../src/log/parse.ts";
import { parseRuleFile } from "../../src/log/rule-file.ts";
import { workspace } from "../support/command.ts";
import { given } from "../support/log-builder.ts";

const NAME = "Šimon O’Muñoz";
const LOG = formatLog([{ ...given().events[0], note: NAME }]);
const windows1252 = (text) => Buffer.from(text.replace("Š", "\x8a").replace("’", "\x92"), "latin1");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", utf16],
  ["UTF-16 big-endian", (text) => utf16(text).swap16()],
  ["Windows-1252", windows1252],
])("every reader takes %s", (_, encode) => {
  expect(parseRoster(encode(`name,command\n${NAME},hunt\n`), "roster.csv")[0].name).toBe(NAME);
  expect(parseRuleFile(encode(JSON.stringify({ name: NAME })), "rules.json").name).toBe(NAME);
  expect(parseReading(encode(LOG)).events[0].note).toBe(NAME);
});

test("the built command and library read Windows-1252, whatever Node's own decoder makes of it", () => {
  const { run, path, options } = workspace();
  writeFileSync(path("game.jsonl"), windows1252(LOG));
  expect(run("export game.jsonl").stdout).toBe(LOG);
  const script = `import { parseLog } from "${pathToFileURL("dist/index.js")}";
    console.log(parseLog(fs.readFileSync("game.jsonl")).events[0].note);`;
  expect(
    String(spawnSync(process.execPath, ["--input-type=module", "-e", script], options).stdout),
  ).toContain(NAME);
});
