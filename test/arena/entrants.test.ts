import { execSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { entrantsFrom } from "../../src/arena/entrants/entrants.ts";
import { labelOf, markReservedName } from "../../src/arena/entrants/names.ts";
import { parseRoster } from "../../src/arena/entrants/roster-file.ts";
import { formatLogName, numberedGame, numberOf, parseLogName } from "../../src/arena/log-names.ts";
import { writeFiles } from "../support/submissions.ts";
import { tempFolder } from "../support/temp-folder.ts";

const rosterOf = (text) => parseRoster(Buffer.from(text), "class.csv").map(({ line, ...row }) => row);
const ROWS = [
  { name: "Lee, José", command: 'node "my bot.mjs"', folder: "lee" },
  { name: "Bo", command: "hunt", folder: "" },
];
const CSV = 'name,command,folder\n"Lee, José","node ""my bot.mjs""",lee\nBo,hunt,\n';

test.each([
  ["plain", CSV],
  ["with a mark and Windows line ends", `\ufeff${CSV.replaceAll("\n", "\r\n")}`],
  ["copied with its fence", `\`\`\`csv\n${CSV}\`\`\`\n`],
  ["in Excel's own encoding", Buffer.from(CSV, "latin1")],
  ["as Unicode text", Buffer.from('\ufeffLee, José\tnode "my bot.mjs"\tlee\r\nBo\thunt\t\r\n', "utf16le")],
  [
    "with semicolons",
    'sep=;\nName;Command;Working folder\nLee, José;"node ""my bot.mjs""";lee\n;;\nBo;hunt\n',
  ],
  ["without headings", '# class 7\n"Lee, José", node "my bot.mjs", lee\n\nBo, hunt'],
  [
    "with a title and other columns",
    'Class 7,,,\n\nId,Folder,Student name,Command\n1,lee,"Lee, José",node "my bot.mjs"\n2,,Bo,hunt\n',
  ],
])("a roster %s gives the same rows", (_, text) => expect(rosterOf(text)).toEqual(ROWS));

test.each([",", ";", "\t"])("a table between %j may open with a name that has quotes", (delimiter) =>
  expect(rosterOf(`"Cy ""the Kid"""${delimiter}hunt`)).toEqual([
    { name: 'Cy "the Kid"', command: "hunt", folder: "" },
  ]),
);

test("a list may have commas in its commands", () => {
  expect(rosterOf('Ada=exec:bot --weights 1,2\nhunt\n"Bo=exec:""my bot"""\n')).toEqual(
    ["Ada=exec:bot --weights 1,2", "hunt", 'Bo=exec:"my bot"'].map((word) => ({ word })),
  );
});

test.each([
  ['Ada,hunt\nBo,"bot\n', "class.csv:2: a quote is never closed"],
  ["name,command\nAda,bot --weights 1,2\n", "class.csv:2: this row has more than 2 cells"],
  ["PK\x03\x04\0\0", "save the roster as CSV"],
])("the roster %j is refused", (text, message) => expect(() => rosterOf(text)).toThrow(message));

test("a huge roster is refused by its size, or by its lines", () => {
  expect(() => rosterOf(Buffer.alloc(2 ** 20 + 1, "x"))).toThrow("class.csv: a roster has 1 MiB at most");
  expect(() => rosterOf("hunt\n".repeat(5001))).toThrow("5000 lines at most");
  expect(() => rosterOf(`hunt\n${"x".repeat(10_001)}`)).toThrow("class.csv:2: this line has over 10000");
  expect(rosterOf(`Ada,hunt\n${",,\n".repeat(6000)}`)).toHaveLength(1);
});

test("a roster's paths count from its own folder, and a row that cannot run says why", () => {
  const folder = tempFolder();
  writeFiles(folder, {
    "class.csv": "Ada,,a b\nBo,./bot --fast,a b\nCy,bot,gone\nDi,,\nEd,hunt",
    "a b/run": "",
  });
  expect(entrantsFrom([], { roster: join(folder, "class.csv"), sandbox: false })).toMatchObject([
    { name: "Ada", program: { command: "sh ./run", folder: join(folder, "a b") } },
    { name: "Bo", program: { command: "./bot --fast" } },
    { name: "Cy", problem: expect.stringContaining("no folder") },
    { name: "Di", problem: expect.stringContaining("no command") },
    { name: "Ed", program: "hunt" },
  ]);
});

test("a submission runs though it has lost its permissions, or came from Windows", () => {
  const folder = tempFolder();
  writeFiles(folder, {
    "team 10/run": "#!/bin/sh\r\ntrue\r\necho ten\r\n",
    "team 9/run": "#!/usr/bin/env cat\n",
    "random/run": "\ufeffecho marked",
    [`${"x".repeat(70)}/run`]: "echo long",
    "__MACOSX/run": "",
    "notes.txt": "",
  });
  const said = entrantsFrom([folder], { sandbox: false }).map(({ name, program }) => [
    name,
    execSync(program.command, { cwd: program.folder, encoding: "utf8" }),
  ]);
  expect(said).toEqual([
    ["random (bot)", "marked\n"],
    ["team 9", "#!/usr/bin/env cat\n"],
    ["team 10", "ten\n"],
    [`${"x".repeat(59)}…`, "long\n"],
  ]);
  writeFiles(folder, { "team 9/run": Buffer.from("\ufeffecho", "utf16le") });
  expect(entrantsFrom([folder], { sandbox: false })[1].problem).toContain("UTF-16");
});

/** Each entrant of a folder with these files, and its command or its problem. */
function entrantsOf(...files) {
  const folder = join(tempFolder(), "class");
  writeFiles(folder, Object.fromEntries(files.map((file) => [file, ""])));
  const entrants = entrantsFrom([folder], { sandbox: false });
  return Object.fromEntries(
    entrants.map(({ name, program, problem }) => [name, program?.command ?? problem]),
  );
}

test.each([
  [["bot.py"], "python3 ./bot.py"],
  [["bot.mjs", "helper.mjs", "README.md"], "node ./bot.mjs"],
  [["Main.java"], "java ./Main.java"],
  [["my player.py", "._my player.py"], "python3 './my player.py'"],
  [["run", "run.sh", "bot.py"], "sh ./run"],
  [["run.sh", "bot.py"], "sh ./run.sh"],
  [["one.py", "two.py"], expect.stringContaining("could be started by one.py or two.py")],
  [["essay.pdf"], expect.stringContaining("no file called run")],
])("a submission that holds %j is started by %s", (files, start) =>
  expect(entrantsOf("Bo/run", ...files.map((file) => `Ada/${file}`)).Ada).toEqual(start),
);

test("one submission is told from a folder of them", () => {
  expect(Object.keys(entrantsOf("bot.py", "lib/board.py", "tests/test.py"))).toEqual(["class"]);
  expect(Object.keys(entrantsOf("run.sh", "bot.py", "Ada/bot.py", "Bo/main.py"))).toEqual(["Ada", "Bo"]);
  expect(() => entrantsOf("Ada/essay.pdf")).toThrow("holds no submission");
});

test.each([
  [["Ada=hunt", "ada=random"], 'too like "Ada"'],
  [["Ada=hunt", "Ada=random"], "given twice"],
  [["Expert=exec:bot"], "built-in"],
  [["=hunt"], "is empty"],
  [["a\x1b[2J=hunt"], "control character"],
  [["Ada=python3 bot.py"], "exec:COMMAND"],
  [["README.md"], "not executable"],
])("%j is refused", (words, message) => expect(() => entrantsFrom(words, {})).toThrow(message));

test("an = in a command names no one", () => {
  expect(entrantsFrom(["exec:N=1 bot", "Ada=exec:N=2 bot"], {})).toMatchObject([
    { name: undefined, program: { command: "N=1 bot" } },
    { name: "Ada", program: { command: "N=2 bot" } },
  ]);
});

test("a bot's own name is marked if it is a built-in's or an entrant's", () => {
  expect(["EXPERT\u200b", "\u0435xpert", "ada", "Bo"].map((name) => markReservedName(name, ["Ada"]))).toEqual(
    ["EXPERT\u200b (bot)", "\u0435xpert (bot)", "ada (bot)", "Bo"],
  );
});

test("any two names can be read back from a log's name", () => {
  const part = fc.constantFrom("v", "-", "dealt", "../", " ", "é", "語".repeat(40), "1234567", "+2", "$");
  const label = fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => labelOf(parts.join("")));
  fc.assert(
    fc.property(fc.array(label, { minLength: 1, maxLength: 2 }), fc.boolean(), (labels, dealt) => {
      const name = formatLogName({ round: 0, labels, dealt });
      expect(parseLogName(name)).toEqual({ round: 0, labels, dealt });
      expect(Buffer.byteLength(name)).toBeLessThan(250);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a numbered game's pairing gives its number back", () => {
  const games = Array.from({ length: 25 }, (_, index) => numberedGame(index, 5, false));
  expect(games[14]).toEqual({ round: 1, places: [1, 2] });
  expect(games.map(({ round, places }) => numberOf(round, places, 5))).toEqual([...games.keys()]);
});
