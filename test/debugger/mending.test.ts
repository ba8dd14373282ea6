import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { laterLines } from "../../src/app/replay/machine-words.ts";
import { formatLog } from "../../src/log/format.ts";
import { parseReading } from "../../src/log/parse.ts";
import { requireIntact } from "../../src/platform/node/load.ts";
import { workspace } from "../support/command.ts";
import { given } from "../support/log-builder.ts";
import { replaying, screenReplay } from "../support/screen-replay.ts";

const { events } = given().shoot("A1 A1 D5 B2").resign("p1");
const LINES = formatLog(events).trimEnd().split("\n");
const log = (lines) => `${lines.join("\n")}\n`;
const pretty = (lines) =>
  `[\n${lines.map((line) => `  ${line.replaceAll(",", ",\n    ")}`).join(",\n")}\n]\n`;

test.each([
  ["a repeated line", log(LINES.toSpliced(7, 0, LINES[6])), "skip"],
  ["a missing line", log(LINES.toSpliced(6, 1)), "insert next"],
  ["an indented scrap", log(LINES.toSpliced(6, 0, "  oops")), "skip"],
  ["text after an event", log(LINES.with(6, `${LINES[6]} oops`)), "skip"],
  ["a wrong player", log(LINES.with(7, LINES[7].replace("p2", "p1"))), "replace fire a1"],
  ["a false answer", log(LINES.with(11, LINES[11].replace(/miss|hit/, "sunk"))), "replace answer"],
  ["an earlier line", log(LINES.toSpliced(4, 0, LINES[4].replace("A1", "B3"))), "skip 5"],
  [
    "two lines that are not JSON",
    log(LINES.with(6, '{"seq":6,"ty').toSpliced(9, 0, "<<<<")),
    "replace next; skip",
  ],
  [
    "CRLF and a lost brace",
    log(LINES.with(6, LINES[6].slice(0, -1))).replaceAll("\n", "\r\n"),
    "replace next",
  ],
  ["an array", pretty(LINES.with(6, LINES[6].replace(":6", ":six"))), "replace next"],
])("a log with %s is mended", (_, text, commands) => {
  const { run, session } = replaying("game.jsonl", { text });
  expect(session.fault).toBeDefined();
  expect(run(commands)).toContain(`folds to its end, with ${events.length} events`);
  expect(parseReading(session.mending.text).events).toEqual(events);
});

test("the rest folds as far as it can, lines keep their numbers, and undo goes back", () => {
  const text = log(LINES.toSpliced(12, 0, "oops").toSpliced(7, 0, LINES[6]));
  const { run, session, view } = replaying("game.jsonl", { text });
  expect([view().damage.count, view().damage.lineAt(1).line]).toEqual([events.length - 5, 9]);
  run("try fire a1");
  expect(view().tried.notes.at(-1)).toContain("folds 8 events, and then line 9 is refused");
  expect([run("replace fire a1 p1"), session.mending.changes]).toEqual(["The log is not changed.", 0]);
  expect(run("skip")).toBe("Line 8 is skipped. The log folds 12 events, and then line 14 is refused.");
  expect(session.mending.text).toContain("\noops\n");
  expect(run("skip 1")).toContain("its first event");
  run("undo");
  expect([session.cursor, session.fault]).toMatchObject([6, { line: 8, code: "bad-seq" }]);
  expect(run("undo")).toContain("No line has been changed");
});

test("on the full screen the later lines are listed, and a key skips one", async () => {
  const { screen } = screenReplay("game.jsonl", { text: log(LINES.toSpliced(7, 0, LINES[6])) });
  expect(await screen.text()).toMatch(/line 8 is refused.*line 9: Red fires at A1/s);
  expect(await screen.type("L")).toMatch(/8! {"seq":6.*"resigned"/s);
  expect(await screen.type("\r", "k")).toContain("folds to its end");
});

test("the mended log and a fixture are new files, which verify and test accept", () => {
  const { run, path, read } = workspace();
  const damaged = log(LINES.with(7, LINES[7].replace("p2", "p1")));
  writeFileSync(path("game.jsonl"), damaged);
  const { stdout } = run(
    "replay game.jsonl",
    "fixture\nreplace fire a1\nsave game.jsonl\nsave\ngoto 5\nview p1\nfixture\n",
  );
  expect(stdout).toMatch(
    /Line 8 is refused.*✗ byAttacker.*Due before it: shot.fired for p2.*Cannot write game.jsonl/s,
  );
  expect([read("game.jsonl"), read("game-mended.jsonl")]).toEqual([damaged, log(LINES)]);
  expect(read("fixtures/game-6.jsonl")).toBe(log(damaged.split("\n").slice(0, 8)));
  expect(readFileSync(path("fixtures/game-5.jsonl"), "utf8").match(/"ships"/g)).toHaveLength(1);
  expect(run("test")).toMatchObject({ status: 0, stdout: expect.stringContaining("2 ") });
});

test("a damaged log shows only the cause as failed, lists a few lines, and points to the debugger", () => {
  const text = log(LINES.toSpliced(7, 1));
  const { run, view } = replaying("game.jsonl", { text });
  run("end; why");
  const [refused, earlier] = view().machine.why;
  expect(refused.notes[0]).toContain("no guard is asked");
  expect(earlier.candidates.flatMap(({ guards }) => guards.filter(({ holds }) => !holds))).toEqual([]);
  run("lines 3");
  expect(laterLines(view().damage, view().mostLines).slice(3)).toEqual([
    [expect.stringMatching(/^And \d+ more/)],
  ]);
  run("state");
  expect(view().machine.state.length).toBeLessThan(45);
  expect(() => requireIntact("game.jsonl", parseReading(text))).toThrow('"battle replay" can mend it');
});
